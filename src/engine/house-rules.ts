import * as z from 'zod/mini';
import type { Reply } from './answers';
import type { Codex } from './codex';
import { described, id, text } from './fields';
import { type Command, type GameState, type Happening, NOWHERE } from './game';
import { standingTables, tablesReplaced } from './past-tables';
import { consult, type Step } from './questions';
import { Refusal } from './refusal';
import type { RuleSet } from './rule-set';
import { event, task } from './shapes';
import { replacedTableSchema, type Table } from './tables';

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

interface Host {
  state: GameState;
  record: (event: HouseRulesEvent) => void;
}

/** The sentence for one of these events. Null for any other. */
export function tellHouseRules(entry: Happening): string | null {
  const event = entry as HouseRulesEvent;
  if (event.type === 'own-row') return `${event.title}: “${event.chosen}”.`;
  return entry.type === 'rules-changed' ? 'The house rules are changed.' : null;
}

/** A game's `obey`, which takes these commands besides any of its own. */
export function withHouseRules<Umpire extends Host, Own extends Command = never>(
  codex: Codex,
  obeyOwn?: (umpire: Umpire, command: Own) => Step | void,
): (umpire: Umpire, command: Own | HouseRulesCommand) => Step | void {
  return (umpire, given) => {
    const command = given as HouseRulesCommand;
    if (command.type === 'house-rules') return changeRules(umpire, codex, command.rules);
    if (given.type !== 'roll-table') return obeyOwn?.(umpire, given as Own);
    if (umpire.state.queue.length === 0) throw new Refusal('The game is over.');
    return rollOwnTable(umpire, command);
  };
}

export function changeRules({ state, record }: Host, codex: Codex, rules: RuleSet): void {
  const fault = codex.faultIn(rules);
  if (fault !== undefined) throw new Refusal(`The rules were not changed: ${fault}.`);
  const before = standingTables(codex, state.scenario);
  state.scenario = codex.withRules(state.scenario, rules);
  const replaced = tablesReplaced(before, standingTables(codex, state.scenario));
  record({ type: 'rules-changed', ...NOWHERE, replaced });
}

/** The steps for those of the player's own tables that are rolled as each turn opens. */
export function dailyTables({ ownTables = [] }: RuleSet): { step: 'own-table'; table: string }[] {
  return ownTables
    .filter(({ isDaily }) => isDaily)
    .map(({ table }) => ({ step: 'own-table', table: table.id }));
}

/** One of the player's own tables. Its row goes into the chronicle, for him to act on. */
export function* rollOwnTable(
  { state, record }: Host,
  asked: { table: string; modifier?: number },
): Step {
  const table = state.scenario.ownTables?.find((own) => own.table.id === asked.table)?.table;
  if (!table) return;
  const modifiers = asked.modifier ? [{ name: 'Your modifier', value: asked.modifier }] : [];
  const { note } = yield* consult(table, NOWHERE, modifiers);
  const chosen = table.rows[note.row - 1]?.text ?? '';
  record({ type: 'own-row', ...NOWHERE, title: table.name, chosen });
}
