import type { ReactNode } from 'react';
import { isLeftToChance } from '../../engine';
import { openDialog } from '../../store/play/dialogs';
import { answerAsReady, runTo } from '../../store/play/pace';
import { useOpenCampaign, useSession, useView } from '../../store/session/session';
import { rollsByItself, setRollsByItself, useSettings } from '../../store/settings/settings';

/** A table that now rolls by itself waits no longer. A question that is the player's to decide still does. */
function playOn(isAll: boolean): void {
  const { asked, isRunning } = useSession.getState();
  if (isRunning || (asked && (asked.question.isForPlayer || !isLeftToChance(asked.question))))
    return;
  if (isAll) runTo('end');
  else answerAsReady();
}

export function ByItself(): ReactNode {
  const { game, screen } = useOpenCampaign();
  const settings = useSettings();
  const current = useSession(({ asked, answered }) => {
    const question = (asked ?? answered)?.question;
    return question && isLeftToChance(question) ? question.id : undefined;
  });
  const all = screen.questionsOf(useView().state).map(({ id }) => id);
  const tick = (label: string, ids: string[]): ReactNode => (
    <label className="tick">
      <input
        type="checkbox"
        disabled={ids.length === 0}
        checked={ids.length > 0 && ids.every((id) => rollsByItself(game.id, id, settings))}
        onChange={({ target: { checked } }) => {
          setRollsByItself(game.id, ids, checked);
          if (checked) playOn(ids === all);
        }}
      />
      {label}
    </label>
  );
  return (
    <div className="by-itself" role="group" aria-label="Roll by itself">
      <span>Roll by itself:</span>
      {tick('this table', current === undefined ? [] : [current])}
      {tick('all tables', all)}
      <button type="button" className="link" onClick={() => openDialog('automatic')}>
        Choose…
      </button>
    </div>
  );
}
