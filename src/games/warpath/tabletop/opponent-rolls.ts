import {
  type Modifier,
  modifiers,
  type Row,
  rowNumberFor,
  sumOf,
  type Table,
} from '../../../engine';
import { type TableReport, TABLETOP_TABLES, type TabletopTables } from '../model/on-table';
import type { Side } from '../model/pieces';
import type { Scenario } from '../model/scenario';
import { tableIn } from '../model/wording';
import type { Battle, Combatant } from './battle';
import { SCRIPTS } from './plans';

// Rule book: The opponent beside your table.

export function tabletopTable<Id extends keyof TabletopTables>(
  scenario: Scenario,
  id: Id,
): TabletopTables[Id] {
  return (scenario.tables[id] ?? tableIn(scenario, TABLETOP_TABLES[id])) as TabletopTables[Id];
}

export function rowAt<Outcome extends string>(table: Table<Outcome>, score: number): Row<Outcome> {
  return table.rows[rowNumberFor(table, score) - 1] as Row<Outcome>;
}

export function partOfSide({ parts }: Battle, side: Side): Combatant {
  return parts.find(({ host }) => host.side === side) as Combatant;
}

export function planTableOf(
  { fight }: Battle,
  { attacks }: Combatant,
): Table<keyof typeof SCRIPTS> {
  return tabletopTable(fight.names.state.scenario, attacks ? 'attack-plan' : 'defence-plan');
}

export function planModifiers({ host: { odds, temper } }: Combatant): Modifier[] {
  return modifiers(
    ['it is much the stronger', 20, odds >= 70],
    ['it is much the weaker', -20, odds <= 30],
    ['a rash leader', 15, temper === 'rash'],
    ['a timid leader', -15, temper === 'timid'],
  );
}

export function lossesIn({ host }: Combatant, { lost }: TableReport): number {
  return sumOf(host.units, ({ part, figures }) => Math.min(figures, lost[part] ?? 0));
}

export function turnModifiers(own: Combatant, report: TableReport): Modifier[] {
  const { figures, temper } = own.host;
  const tenths = Math.floor((10 * lossesIn(own, report)) / Math.max(1, figures));
  return modifiers(
    ['winning', 10, report.standing === 'winning'],
    ['losing', -10, report.standing === 'losing'],
    ['losses', -5 * tenths, tenths > 0],
    ['shaken units', -5 * report.shaken.length, report.shaken.length > 0],
    ['no leader', -15, report.hasLeaderFallen],
    ['a rash leader', 5, temper === 'rash' && !report.hasLeaderFallen],
    ['a timid leader', -5, temper === 'timid' && !report.hasLeaderFallen],
  );
}
