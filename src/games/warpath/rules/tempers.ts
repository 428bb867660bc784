import { Random } from '../../../engine/random';
import type { Table } from '../../../engine/tables';
import { DEFAULT_TEMPER_TABLES, type Temper, type TemperedId, TEMPERS } from '../parts/tempers';
import type { Body } from '../pieces';
import type { Campaign } from '../state';
import type { CommanderOutcome } from '../tables';
import { tableIn } from '../words/wording';
import { sideOf } from './lookup';

// Rule book: House rules.

/** It goes with the man's name, so he keeps it from one sortie to the next. */
export function temperOf({ scenario }: Campaign, body: Body): Temper | undefined {
  if (!scenario.houseRules.tempers || sideOf(body) !== 'crown') return undefined;
  return Random.fromSeed(`temper ${scenario.subtitle} ${body.commander}`).draw(TEMPERS, 1)[0];
}

export function tableFor(
  state: Campaign,
  commander: Body,
  id: TemperedId,
): Table<CommanderOutcome> {
  const { tables, temperTables } = state.scenario;
  const temper = temperOf(state, commander) ?? 'steady';
  if (temper === 'steady') return tables[id];
  const table =
    temperTables?.[temper][id] ?? tableIn(state.scenario, DEFAULT_TEMPER_TABLES[temper][id]);
  return { ...table, variant: temper };
}
