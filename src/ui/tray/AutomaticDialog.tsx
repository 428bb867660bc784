import type { ReactNode } from 'react';
import { useOpenCampaign, useView } from '../../store/session/session';
import {
  rollsByItself,
  setRollsByItself,
  setStopsForRoutine,
  stopsForRoutine,
  useSettings,
} from '../../store/settings/settings';
import { Modal } from '../../controls/Modal';

export function AutomaticDialog(): ReactNode {
  const { game, screen } = useOpenCampaign();
  const settings = useSettings();
  const questions = screen.questionsOf(useView().state);
  const all = questions.map(({ id }) => id);
  return (
    <Modal title="Which tables roll by themselves">
      <p>Play stops for you at every table that is not ticked.</p>
      {screen.hasRoutine && (
        <label className="tick">
          <input
            type="checkbox"
            checked={stopsForRoutine(game.id, settings)}
            onChange={({ target }) => setStopsForRoutine(game.id, target.checked)}
          />
          Stop for the routine rolls too, which the app otherwise makes in passing
        </label>
      )}
      <div className="columns">
        {questions.map(({ id, name }) => (
          <label key={id} className="tick">
            <input
              type="checkbox"
              checked={rollsByItself(game.id, id, settings)}
              onChange={(event) => setRollsByItself(game.id, [id], event.target.checked)}
            />
            {name}
          </label>
        ))}
      </div>
      <div className="buttons">
        <button type="button" onClick={() => setRollsByItself(game.id, all, true)}>
          Tick all
        </button>
        <button type="button" onClick={() => setRollsByItself(game.id, all, false)}>
          Tick none
        </button>
      </div>
    </Modal>
  );
}
