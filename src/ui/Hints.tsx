import { type ReactNode, useEffect } from 'react';
import { useFocus } from '../store/focus';
import { changeSettings, useSettings } from '../store/settings';
import { mayPlay, type TableState, useTable } from '../store/table';

interface Hint {
  id: string;
  text: string;
  isDue: (table: TableState) => boolean;
}

const turnOf = ({ view }: TableState): number => view?.state.turn ?? 0;

const HINTS: Hint[] = [
  {
    id: 'welcome',
    text: 'You are the umpire. Neither side has a plan: cards and dice decide what everyone does. Deal the cards to begin.',
    isDue: ({ asked, canUndo }) => asked?.question.kind === 'deal' && !canUndo,
  },
  {
    id: 'seat',
    text: 'You see only the bright squares. Everything else is where it was last reported, and its tag says how many days ago.',
    isDue: ({ asked, view }) => asked?.question.kind === 'choice' && view?.eyes === 'seat',
  },
  {
    id: 'throw',
    text: 'Roll with the red button or Space. Or type what your own dice show, or click the row that you want. “Printed” tables are the article’s own; “ours” fill its gaps.',
    isDue: ({ asked }) => asked?.question.kind === 'roll' && !asked.question.isHis,
  },
  {
    id: 'inspect',
    text: 'Click any counter or place to see its orders, and why it has them.',
    isDue: (table) => table.asked !== null && turnOf(table) > 3 && !useFocus.getState().selected,
  },
  {
    id: 'automatic',
    text: 'Rather watch? Tick “all tables” under the dice, and the campaign plays itself.',
    isDue: (table) =>
      table.asked !== null && turnOf(table) > 7 && useSettings.getState().automatic.length === 0,
  },
];

function markSeen(id: string): void {
  const { hintsSeen } = useSettings.getState();
  if (!hintsSeen.includes(id)) changeSettings({ hintsSeen: [...hintsSeen, id] });
}

/** Each hint shows when it is first needed, until that question is answered, and never again. */
export function Hints(): ReactNode {
  const seen = useSettings((settings) => settings.hintsSeen);
  const hint = useTable((table) =>
    mayPlay(table) ? HINTS.find(({ id, isDue }) => !seen.includes(id) && isDue(table)) : undefined,
  );
  useEffect(() => {
    if (!hint) return undefined;
    return useTable.subscribe(({ isRunning }) => {
      if (isRunning) markSeen(hint.id);
    });
  }, [hint]);
  if (!hint) return null;
  return (
    <aside className="hint" aria-label="Hint">
      <p>{hint.text}</p>
      <button type="button" onClick={() => markSeen(hint.id)}>
        Got it
      </button>
    </aside>
  );
}
