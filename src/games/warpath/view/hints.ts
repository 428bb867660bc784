import type { Hint, Situation } from '../../../contracts/screen';
import { useFocus } from '../../../store/interface/focus';
import { runTo } from '../../../store/play/pace';
import { useSettings } from '../../../store/settings/settings';
import { type Campaign, hasCommandRules, objectivesOf, type Side } from '..';
import { send } from './shared/hooks';

const turnOf = ({ view }: Situation): number => view?.state.turn ?? 0;

/** At a morning's stop, under the command rules. */
function isOnSide({ asked, view }: Situation, side: Side): boolean {
  const state = view?.state as Campaign | undefined;
  return asked?.question.kind === 'choice' && state?.seat?.side === side && hasCommandRules(state);
}

function takeCommand(): void {
  const seat = { nation: null, fog: true };
  if (send({ type: 'arrange', seat, rules: 'command', enemy: 'dice' }))
    runTo('end', { answersFirst: false });
}

export const HINTS: Hint[] = [
  {
    id: 'welcome',
    text: 'You are the umpire: cards and dice decide what both sides do. Deal the cards to begin.',
    action: { label: 'Take command', run: takeCommand },
    isDue: ({ asked, canUndo }) => asked?.question.kind === 'deal' && !canUndo,
  },
  {
    id: 'objectives',
    text: 'This war is won by objectives. Open Forces to read both sides’, and how they stand.',
    isDue: ({ asked, view }) =>
      asked !== null && view !== null && objectivesOf(view.state as Campaign).length > 0,
  },
  {
    id: 'command',
    text: 'To give an order, pick a fort or a column, then where it is to go. Columns quartered among the settlements can answer a raid in time.',
    isDue: (situation) => isOnSide(situation, 'crown'),
  },
  {
    id: 'nation',
    text: 'To raid, pick your village, then a settlement. Alone you are weak: pick another village to send it the war belt.',
    isDue: (situation) =>
      isOnSide(situation, 'nations') && !(situation.view?.state as Campaign | undefined)?.seat?.kin,
  },
  {
    id: 'seat',
    text: 'You see only the bright squares. Everything else is where it was last reported, and its tag says how many days ago.',
    isDue: ({ asked, view }) => asked?.question.kind === 'choice' && view?.eyes === 'seat',
  },
  {
    id: 'councils',
    text: 'Fighting alone will not end this war. Beat a tribe until it is weary, then pick its village and send an envoy.',
    isDue: (situation) => isOnSide(situation, 'crown') && turnOf(situation) > 5,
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
      !(situation.view?.state as Campaign | undefined)?.seat &&
      useSettings.getState().automatic.length === 0,
  },
];
