import type { Hint, Situation } from '../../../contracts/screen';
import { warBy, warOn, warsOf, type World } from '..';

function inCouncil(isDue: (state: World, player: string) => boolean): Hint['isDue'] {
  return ({ asked, view }: Situation) => {
    const state = view?.state as World | undefined;
    return (
      asked?.question.id === 'council' && state !== undefined && isDue(state, state.scenario.player)
    );
  };
}

export const HINTS: Hint[] = [
  {
    id: 'wars-welcome',
    text: 'Hold your capital to the end of the term. Dice run your neighbours: roll with the red button to see what they do.',
    isDue: ({ asked, canUndo }) => asked?.question.kind === 'roll' && !canUndo,
  },
  {
    id: 'wars-march',
    text: 'Your armies have yellow tags. Press March and click a town: they go a road a move. Without your orders, the tables run them.',
    isDue: inCouncil((state, player) => warOn(state, player) !== undefined),
  },
  {
    id: 'wars-supply',
    text: 'The gold road is the enemy’s supply line. Retake a town behind him and hold it four moves, and he must go home.',
    isDue: inCouncil((state, player) =>
      state.armies.some(
        ({ country, line, town }) =>
          country === warOn(state, player)?.attacker && line.some((id) => id !== town),
      ),
    ),
  },
  {
    id: 'wars-invade',
    text: 'March on the enemy’s capital, and leave enough behind you to keep your supply line.',
    isDue: inCouncil((state, player) => warBy(state, player) !== undefined),
  },
  {
    id: 'wars-peace',
    text: 'Run on, and the years pass until you are needed. Or declare a war of your own.',
    isDue: inCouncil((state, player) => warsOf(state, player).length === 0),
  },
];
