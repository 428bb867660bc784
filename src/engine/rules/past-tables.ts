import type { RollNote } from '../questions/questions';
import type { RuleSet } from '../rule-set/rule-set';
import type { RuleSetSpec } from '../rule-set/spec';
import type { Table } from '../tables/tables';
import type { Entry } from './rules';

// Tables can be changed in play. A roll is told by the table on which it was made.

type Change = Entry & { replaced?: Table[] };

/** The game's tables with their variants, and then the player's own. */
export function standingTables(ruleSetSpec: RuleSetSpec, rules: RuleSet): Table[] {
  return [
    ...ruleSetSpec
      .slotsOf(rules)
      .map(({ table, variant }) => (variant ? { ...table, variant } : table)),
    ...(rules.ownTables ?? []).map(({ table }) => table),
  ];
}

export function tablesReplaced<Some>(before: Some[], after: Some[]): Some[] {
  const kept = new Set(after.map((table) => JSON.stringify(table)));
  return before.filter((table) => !kept.has(JSON.stringify(table)));
}

/** An order keeps only a note of its roll, and the turn on which it was given. */
function placeOf(note: RollNote, journal: readonly Entry[], turn: number): number {
  const own = journal.lastIndexOf(note as unknown as Entry);
  if (own >= 0) return own;
  const fields = ['table', 'roll', 'modifier', 'row'] as const;
  const isIt = (entry: Partial<RollNote>): boolean =>
    fields.every((field) => entry[field] === note[field]);
  return journal.findLastIndex(
    (entry) => entry.turn < turn || (entry.turn === turn && isIt(entry as Partial<RollNote>)),
  );
}

/** Nothing for a roll that has no standing table, such as a fight. */
export function tableOfRoll(
  note: RollNote,
  { ruleSetSpec, rules, journal, turn = Infinity }: RollInPast,
): Table | undefined {
  const since: Change[] = journal.slice(placeOf(note, journal, turn) + 1);
  const tables = [
    ...since.flatMap(({ replaced }) => replaced ?? []),
    ...standingTables(ruleSetSpec, rules),
  ];
  return tables.find(({ id, variant }) => id === note.table && variant === note.variant);
}

interface RollInPast {
  ruleSetSpec: RuleSetSpec;
  /** As they stand at the end of the journal. */
  rules: RuleSet;
  journal: readonly Entry[];
  /** For a roll that is not itself an entry of the journal. Without one, it has just been made. */
  turn?: number;
}
