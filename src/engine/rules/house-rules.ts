import * as z from 'zod/mini';
import type { Reply } from '../questions/answers';
import { consult, type Step } from '../questions/questions';
import type { RuleSet } from '../rule-set/rule-set';
import type { RuleSetSpec } from '../rule-set/spec';
import { replacedTableSchema, type Table } from '../tables/tables';
import { described, id, text } from '../util/fields';
import { Refusal } from '../util/refusal';
import { standingTables, tablesReplaced } from './past-tables';
import { type GameState, type Happening, NOWHERE } from './rules';
import { event, task } from './schemas';

// House rules in play. Every game takes these commands, this step and these events.

export type HouseRulesCommand =
  | { type: 'house-rules'; rules: RuleSet }
  | { type: 'roll-table'; table: string; modifier?: number; reply?: Reply };

export const houseRulesEvents = [
  event('rules-changed', {
    replaced: described(
      'The tables that it changed or removed, as they were.',
      z.optional(z.array(replacedTableSchema)),
    ),
  }),
  event('own-row', { title: text, chosen: text }),
] as const;

export const ownTableTask = task('own-table', { table: id });

type HouseRulesEvent = typeof NOWHERE &
  (
    | { type: 'rules-changed'; replaced: Table[] }
    | { type: 'own-row'; title: string; chosen: string }
  );

export interface HouseRulesContext {
  state: GameState;
  record: (event: HouseRulesEvent) => void;
}

/** The sentence for one of these events. Null for any other. */
export function tellHouseRules(entry: Happening): string | null {
  const event = entry as HouseRulesEvent;
  if (event.type === 'own-row') return `${event.title}: “${event.chosen}”.`;
  return entry.type === 'rules-changed' ? 'The house rules are changed.' : null;
}

export function changeRules(
  { state, record }: HouseRulesContext,
  ruleSetSpec: RuleSetSpec,
  rules: RuleSet,
): void {
  const fault = ruleSetSpec.faultIn(rules);
  if (fault !== undefined) throw new Refusal(`The rules were not changed: ${fault}.`);
  const before = standingTables(ruleSetSpec, state.scenario);
  state.scenario = ruleSetSpec.withRules(state.scenario, rules);
  const replaced = tablesReplaced(before, standingTables(ruleSetSpec, state.scenario));
  record({ type: 'rules-changed', ...NOWHERE, replaced });
}

/** The steps for those of the player's own tables that are rolled as each turn opens. */
export function dailyTables({ ownTables = [] }: RuleSet): { step: 'own-table'; table: string }[] {
  return ownTables
    .filter(({ isDaily }) => isDaily)
    .map(({ table }) => ({ step: 'own-table', table: table.id }));
}

/** One of the player's own tables. Its row goes into the chronicle, for the player to act on. */
export function* rollOwnTable(
  { state, record }: HouseRulesContext,
  asked: { table: string; modifier?: number },
): Step {
  const table = state.scenario.ownTables?.find((own) => own.table.id === asked.table)?.table;
  if (!table) return;
  const modifiers = asked.modifier ? [{ name: 'Your modifier', value: asked.modifier }] : [];
  const { note } = yield* consult(table, NOWHERE, modifiers);
  const chosen = table.rows[note.row - 1]?.text ?? '';
  record({ type: 'own-row', ...NOWHERE, title: table.name, chosen });
}
