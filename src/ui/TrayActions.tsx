import type { ReactNode } from 'react';
import { CARD, nameOfDie } from '../engine/dice';
import { openDialog } from '../store/dialogs';
import { answer, answerAsReady, isOnTabletop, runTo } from '../store/pace';
import { mayPlay, type TableState, useSitting, useTable, useView } from '../store/table';
import { waitingThrow } from '../store/throw-box';
import { OwnThrow, useThrowLabel } from './OwnThrow';

/** What Space and the big button do just now. */
export function doNext(): void {
  const table = useTable.getState();
  if (!mayPlay(table) || table.isRunning) return;
  if (isOnTabletop(table)) openDialog('tool tabletop');
  else if (table.asked) answerAsReady();
  else if (table.finished) openDialog('end');
  else runTo('end');
}

function nextLabel(table: TableState): string {
  const { asked, isRunning, finished } = table;
  const question = asked?.question;
  if (isOnTabletop(table)) return 'Enter the result';
  if (question?.kind === 'tally') return 'Report';
  if (question?.kind === 'deal') return 'Deal the cards';
  if (question?.kind === 'choice') return question.options[0]?.text ?? 'Go on';
  if (question?.table.die === CARD) return 'Draw a card';
  if (question)
    return question.isHis && !question.briefing
      ? 'Leave it to dice'
      : `Roll ${nameOfDie(question.table.die)}`;
  if (isRunning) return 'Playing…';
  return finished ? 'See the result' : 'Go on';
}

export function TrayActions(): ReactNode {
  const label = useTable(nextLabel);
  const throwLabel = useThrowLabel(waitingThrow);
  const isIdle = useTable((table) => mayPlay(table) && !table.isRunning);
  const question = useTable((table) => table.asked?.question);
  const halt = useTable((table) => table.halt);
  const { told } = useView();
  const isThrown =
    question?.kind === 'roll' &&
    question.table.die !== CARD &&
    isIdle &&
    question.briefing?.tabletop !== 'taken';
  const { councilOffersOptions } = useSitting().screen;
  const options = question?.kind === 'choice' && isIdle ? question.options : [];
  const others = councilOffersOptions ? [] : options.slice(1);
  return (
    <div className="tray-actions">
      {/* Never `disabled`, which would throw the keyboard's focus away between rolls. */}
      <button type="button" className="primary" data-home aria-disabled={!isIdle} onClick={doNext}>
        {throwLabel ?? label}
      </button>
      {isThrown && (
        <OwnThrow key={told} box={waitingThrow} die={question.table.die} onReply={answer} />
      )}
      {others.map(({ id, text }, index) => (
        <button
          key={id}
          type="button"
          className="other-choice"
          onClick={() => answer({ by: 'pick', row: index + 2 })}
        >
          {text}
        </button>
      ))}
      {!isThrown && others.length === 0 && (
        <p className="aside">
          {question?.kind === 'deal' ? 'Or deal your own, and pick the winner.' : halt}
          {options.length > 1 && 'Or pick another order on the tray.'}
        </p>
      )}
    </div>
  );
}
