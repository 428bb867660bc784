import type { Hint, Situation } from '../../../contracts/screen';
import { useFocus } from '../../../store/interface/focus';
import { useSettings } from '../../../store/settings/settings';

const turnOf = ({ view }: Situation): number => view?.state.turn ?? 0;

export const HINTS: Hint[] = [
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
    text: 'Roll with the red button, type your own throw, or pick a row. “Printed” tables are the article’s own; “ours” fill its gaps.',
    isDue: ({ asked }) => asked?.question.kind === 'roll' && !asked.question.isForPlayer,
  },
  {
    id: 'inspect',
    text: 'Click any counter or place to see its orders, and why it has them.',
    isDue: (situation) =>
      situation.asked !== null && turnOf(situation) > 3 && !useFocus.getState().selected,
  },
  {
    id: 'automatic',
    text: 'Rather watch? Tick “all tables” under the dice, and the campaign plays itself.',
    isDue: (situation) =>
      situation.asked !== null &&
      turnOf(situation) > 7 &&
      useSettings.getState().automatic.length === 0,
  },
];
