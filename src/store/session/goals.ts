import { counted, type Entry, sentence } from '../../engine';
import type { Scene } from './scene';

export type GoalName = 'roll' | 'phase' | 'turn' | 'news' | 'end';

/** How far the player has asked play to run. */
export interface Goal {
  name: GoalName;
  /** The turn and the length of the journal when the player asked. */
  turn: number;
  told: number;
}

const QUIET_TURNS = 10;

export function goalFrom({ play }: Scene, name: GoalName): Goal {
  return { name, turn: play.state.turn, told: play.journal.length };
}

/** Between steps, says why play should stop here, if it should. */
export function haltFor({ play, game, screen }: Scene, goal: Goal): string | undefined {
  const { queue, turn, phase } = play.state;
  const opens = queue[0] && game.opens(queue[0]);
  switch (goal.name) {
    case 'phase': {
      const name = screen.phasesOf(play.state).find(({ id }) => id === phase)?.name ?? phase;
      return opens && `The ${name.toLowerCase()} phase is over.`;
    }
    case 'turn':
      return opens === 'turn' ? `The ${game.turnWord} is over.` : undefined;
    case 'news': {
      const isNews = (entry: Entry): boolean =>
        !(entry.unseen && game.isFogged(play.state)) && screen.pacing.isNews(entry);
      if (play.journal.slice(goal.told).some(isNews)) return 'There is news.';
      const { quietTurns = QUIET_TURNS } = screen.pacing;
      const isQuiet = opens === 'turn' && turn >= goal.turn + quietTurns;
      return isQuiet
        ? sentence(`${counted(quietTurns, `quiet ${game.turnWord}`)} have passed`)
        : undefined;
    }
    default:
      return undefined;
  }
}
