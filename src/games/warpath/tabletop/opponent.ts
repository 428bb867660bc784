import { counted, sentence, totalOf } from '../../../engine';
import { type Opponent, type TableReport } from '../model/on-table';
import type { Battle, Combatant } from './battle';
import { type OpponentTurn, General } from './general';
import { tabletopTable, rowAt, partOfSide, planTableOf, planModifiers } from './opponent-rolls';
import { planFor } from './plans';

// Rule book: The opponent beside your table. All of it follows from the rolls and reports that are kept.

export interface Course {
  own: Combatant;
  /** Before the first turn. */
  setUp: string;
  turns: OpponentTurn[];
  /** Once it has shown. */
  plan: string | undefined;
  ending: 'broke' | 'time' | undefined;
  /** Figures that a test of cover may still find. */
  unseen: number;
}

export const NO_NEWS: TableReport = {
  range: 'far',
  standing: 'even',
  lost: {},
  shaken: [],
  hasLeaderFallen: false,
};

export interface Finding {
  roll: number;
  text: string;
  figures: number;
}

/** What each piece of cover held. */
export function findingsOf(
  { fight }: Battle,
  { host }: Combatant,
  covers: Opponent['covers'],
): Finding[] {
  let { hasCannon } = host;
  return covers.map(({ size, roll, unseen }) => {
    const { outcome } = rowAt(tabletopTable(fight.names.state.scenario, size), roll);
    if (outcome === 'cannon' && hasCannon) {
      hasCannon = false;
      return { roll, figures: 0, text: `Its ${fight.names.labels.cannon} is hidden there.` };
    }
    const figures = outcome === 'figures' ? Math.min(roll, unseen) : 0;
    return {
      roll,
      figures,
      text:
        figures > 0
          ? sentence(`${counted(figures, 'figure is', 'figures are')} hidden there`)
          : 'Nobody.',
    };
  });
}

export function courseOf(battle: Battle, { side, planRoll, turns: reports }: Opponent): Course {
  const own = partOfSide(battle, side);
  const table = planTableOf(battle, own);
  const plan = planFor(battle, own, rowAt(table, planRoll + totalOf(planModifiers(own))).outcome);
  const general = new General(battle, own, plan);
  const named = own.aim.isJourney
    ? 'Straight for its aim'
    : (table.rows.find(({ outcome }) => outcome === plan)?.text ?? 'Caution');
  const turns = reports.map((report, index) => general.play(report, index + 1));
  const ending =
    turns.at(-1)?.mood === 'breaks' ? 'broke' : turns.length >= battle.turns ? 'time' : undefined;
  const unseen = ending ? 0 : own.isHidden && turns.length === 0 ? own.host.figures : general.away;
  return {
    own,
    setUp: general.setUp(),
    turns,
    plan:
      general.isShown || ending
        ? `${named}${general.hasGivenUp ? ', now given up' : ''}`
        : undefined,
    ending,
    unseen,
  };
}
