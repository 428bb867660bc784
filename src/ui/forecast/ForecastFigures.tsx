import type { CSSProperties, ReactNode } from 'react';
import { forecastingOf } from '../../forecast/runs';
import { type Forecast, shareWithMargin } from '../../forecast/summary';
import { WholeMap } from '../../map/tiles/WholeMap';
import { useBackdrop } from '../../map/viewport/CampaignMap';
import { useOpenCampaign, useView } from '../../store/session/session';
import { shareOfPaper } from '../../terrain';

export function ForecastFigures({
  forecast,
  heading,
}: {
  forecast: Forecast;
  heading: string;
}): ReactNode {
  const { game, screen } = useOpenCampaign();
  const view = useView();
  const { runs, outcomes, medianDays, usualDays, falls } = forecast;
  const places = screen
    .marksOf(view.state)
    .map(({ id, square }) => ({ id, square, share: Math.round((100 * (falls[id] ?? 0)) / runs) }));
  const likeliest = places.toSorted((a, b) => b.share - a.share);
  return (
    <section className="forecast" aria-label={`Forecast: ${heading}`} aria-live="polite">
      <div className="stack">
        <h3>{heading}</h3>
        <ul>
          {Object.entries(outcomes).map(([result, count]) => (
            <li
              key={result}
              className={result}
              style={{ '--share': `${(100 * count) / runs}%` } as CSSProperties}
            >
              {forecastingOf(game).nameOfResult(view.state, result)}{' '}
              <strong>{shareWithMargin(count, runs)}</strong>
            </li>
          ))}
        </ul>
        <p>
          Half the campaigns are over by day <strong>{Math.ceil(medianDays)}</strong>. Eight in ten
          end between days {usualDays[0]} and {usualDays[1]}.
        </p>
        <p className="small-print">
          Margins are in points, at 95% confidence. The map shows how often each place has fallen by
          the end.
        </p>
        <details>
          <summary>Every place</summary>
          <ol>
            {likeliest.map(({ id, share }) => (
              <li key={id}>
                {game.nameOf(view, id)} <strong>{share}%</strong>
              </li>
            ))}
          </ol>
        </details>
      </div>
      <FallsMap places={places} heading={heading} />
    </section>
  );
}

function FallsMap({
  places,
  heading,
}: {
  heading: string;
  places: { id: string; square: number; share: number }[];
}): ReactNode {
  const { game } = useOpenCampaign();
  const view = useView();
  const backdrop = useBackdrop();
  return (
    <div className="falls" aria-hidden="true">
      <WholeMap backdrop={backdrop} label={heading} />
      <p>{heading}</p>
      {places.map(({ id, square, share }) => {
        const { x, y } = shareOfPaper(backdrop.grid, square);
        const style = {
          left: `${x * 100}%`,
          top: `${y * 100}%`,
          '--share': `${share}%`,
        } as CSSProperties;
        return (
          <span key={id} style={style}>
            <b>{share}%</b>
            <small>{game.nameOf(view, id)}</small>
          </span>
        );
      })}
    </div>
  );
}
