import { type ReactNode, useEffect, useState } from 'react';
import type { Forecast } from '../forecast/summary';
import { forecastTable, type Outset } from '../store/forecasting';
import { attempt } from '../store/library';
import { useView } from '../store/table';
import './forecast.css';
import { ForecastFigures } from './ForecastFigures';
import { Modal } from './Modal';
import { once } from './once';

const RUNS = 1000;

export function ForecastDialog(): ReactNode {
  const { state, eyes } = useView();
  const [done, setDone] = useState<number | null>(null);
  const [shown, setShown] = useState<{ forecast: Forecast; outset: Outset } | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [running, setRunning] = useState<AbortController | null>(null);
  useEffect(() => () => running?.abort(), [running]);

  const run = async (outset: Outset): Promise<void> => {
    const controller = new AbortController();
    const { signal } = controller;
    setRunning(controller);
    setAsking(false);
    setDone(0);
    await attempt('No forecast was made.', async () => {
      const forecast = await forecastTable(outset, RUNS, { signal, onProgress: setDone });
      if (forecast) setShown({ forecast, outset });
    });
    setDone(null);
  };
  const fromToday = (): void => (eyes === 'seat' ? setAsking(true) : void run('today'));

  return (
    <Modal title="The forecast" size="wide">
      <p>
        Plays it a thousand times with different dice and nobody in a seat. Your campaign is not
        touched.
      </p>
      {done === null ? (
        <div className="buttons">
          <button
            type="button"
            className="primary"
            disabled={state.result !== null}
            onClick={once(fromToday)}
          >
            From today
          </button>
          <button type="button" onClick={once(() => void run('start'))}>
            The scenario, from its start
          </button>
        </div>
      ) : (
        <div className="buttons forecasting">
          <progress aria-label="Campaigns played" max={RUNS} value={done} />
          <button type="button" autoFocus onClick={once(() => running?.abort())}>
            Cancel
          </button>
        </div>
      )}
      {isAsking && (
        <div className="banner" role="alert">
          <p>
            A forecast from today starts from the truth, so it will tell you things that the fog
            hides.
          </p>
          <button type="button" onClick={once(() => void run('today'))}>
            Forecast anyway
          </button>
        </div>
      )}
      {shown && (
        <ForecastFigures
          forecast={shown.forecast}
          heading={shown.outset === 'today' ? `From day ${state.turn}` : 'From the start'}
        />
      )}
    </Modal>
  );
}
