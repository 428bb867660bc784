import { type ReactNode, useState } from 'react';
import { type Die, readThrow } from '../engine/dice';
import { messageOf } from '../engine/refusal';
import { openDialog } from '../store/dialogs';
import { answer, runTo } from '../store/pace';
import { rollsByItself, setRollsByItself, useSettings } from '../store/settings';
import { mayPlay, type TableState, useSitting, useTable, useView } from '../store/table';
import { once } from './once';

export const THROW_FIELD = 'own-throw';

/** What Space and the big button do just now. */
export function doNext(): void {
  const table = useTable.getState();
  if (!mayPlay(table) || table.isRunning) return;
  if (table.asked) answer({ by: 'app' });
  else if (table.finished) openDialog('end');
  else runTo('end');
}

function nextLabel({ asked, isRunning, finished }: TableState): string {
  if (asked)
    return asked.question.kind === 'deal' ? 'Deal the cards' : `Roll ${asked.question.table.die}`;
  if (isRunning) return 'Playing…';
  return finished ? 'See the result' : 'Go on';
}

export function TrayActions(): ReactNode {
  const label = useTable(nextLabel);
  const isIdle = useTable((table) => mayPlay(table) && !table.isRunning);
  const question = useTable((table) => table.asked?.question);
  const halt = useTable((table) => table.halt);
  const { told } = useView();
  return (
    <div className="tray-actions">
      {/* Never `disabled`, which would throw the keyboard's focus away between rolls. */}
      <button type="button" className="primary" aria-disabled={!isIdle} onClick={once(doNext)}>
        {label}
      </button>
      {question?.kind === 'roll' && isIdle ? (
        <OwnThrow key={told} die={question.table.die} />
      ) : (
        <p className="aside" role="status">
          {question?.kind === 'deal' ? 'Or deal your own, and pick the winner.' : halt}
        </p>
      )}
      <ByItself />
    </div>
  );
}

function OwnThrow({ die }: { die: Die }): ReactNode {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const submit = (): void => {
    try {
      answer({ by: 'hand', roll: readThrow(die, typed) });
    } catch (error) {
      setRefusal(messageOf(error));
      document.querySelector<HTMLInputElement>(`#${THROW_FIELD}`)?.select();
    }
  };
  return (
    <form
      className="own-throw"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        id={THROW_FIELD}
        aria-label="Your own throw"
        placeholder="Your own throw"
        inputMode="numeric"
        autoComplete="off"
        maxLength={12}
        value={typed}
        aria-invalid={refusal !== null}
        onChange={(event) => {
          setTyped(event.target.value);
          setRefusal(null);
        }}
      />
      <button type="submit">Enter</button>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}

function ByItself(): ReactNode {
  const { game, screen } = useSitting();
  const settings = useSettings();
  const current = useTable(({ asked, answered }) => (asked ?? answered)?.question.id);
  const all = screen.questionsOf(useView().state).map(({ id }) => id);
  const tick = (label: string, ids: string[]): ReactNode => (
    <label className="tick">
      <input
        type="checkbox"
        disabled={ids.length === 0}
        checked={ids.length > 0 && ids.every((id) => rollsByItself(game.id, id, settings))}
        onChange={(event) => setRollsByItself(game.id, ids, event.target.checked)}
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
