import { consult, type Step, type Table } from '../../../engine';
import type { Army, War } from '../model/pieces';
import type { Scenario } from '../model/scenario';
import type { RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { fullGarrison } from './armies';
import { armyOf, atTown, countryOf, isAfar, townsOf, warBy } from './lookup';

// Rule book: Attacking.

function recordCrossing({ state, record }: RuleContext, war: War, army: Army, lost: number): void {
  const { attacker, defender, readiness } = war;
  record({
    type: 'crossed',
    ...atTown(state, army.id, army.town),
    isAfar: isAfar(state, attacker, defender),
    defender,
    town: army.town,
    readiness,
    lost,
  });
}

/** The player's own readiness is never rolled: it is what was done with the warning. */
export function cross(context: RuleContext, war: War, army: Army): void {
  if (war.defender === context.state.scenario.player) recordCrossing(context, war, army, 0);
  else context.next({ step: 'readiness', attacker: war.attacker, army: army.id });
}

export function readinessTable(scenario: Scenario): Table<NonNullable<War['readiness']>> {
  const table = scenario.tables.readiness;
  if (!scenario.houseRules.printedPrepared) return table;
  const rows = table.rows.map((row) =>
    row.outcome === 'unprepared'
      ? { from: row.from, to: row.to, outcome: 'prepared' as const, text: 'Prepared' }
      : row,
  );
  return { ...table, rows };
}

export function* testReadiness(context: RuleContext, task: TaskOf<'readiness'>): Step {
  const { state } = context;
  const [war, army] = [warBy(state, task.attacker), armyOf(state, task.army)];
  if (!war || !army) return;
  const { attacker, defender } = war;
  const { outcome } = yield* consult(readinessTable(state.scenario), {
    ...atTown(state, defender, army.town),
    about: army.id,
    isRoutine: isAfar(state, attacker, defender),
  });
  const { ambushLoss } = state.scenario.figures;
  const lost = outcome === 'ambush' ? Math.floor((army.men * ambushLoss) / 100) : 0;
  war.readiness = outcome;
  army.men -= lost;
  countryOf(state, attacker).lost += lost;
  for (const town of outcome === 'garrisons' ? townsOf(state, defender) : []) {
    // One that the last war left short would gain little or nothing by doubling.
    const more = Math.max(town.garrison, fullGarrison(state, town));
    countryOf(state, defender).raised += more;
    town.garrison += more;
  }
  recordCrossing(context, war, army, lost);
}
