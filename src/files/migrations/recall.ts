import {
  type Around,
  type Converter,
  copyOf,
  type Old,
  type Past,
  type Recall,
  tablesReplaced,
  wind,
} from '../../engine';
import { eventsIn, type Save } from '../formats/formats';

// Gives an older journal what entries now hold, out of the history that was stored with it.

function tablesInVersion1({ scenario }: Old): unknown[] {
  const { tables, ownTables = [] } = scenario as { tables: Old; ownTables?: Old[] };
  return [...Object.values(tables), ...ownTables.map(({ table }) => table)];
}

/** For the entries that every game has, by the version that each converts from. */
export const SHARED_RECALL: Partial<Record<number, Recall>> = {
  1: {
    'rules-changed': (entry, { before, after }) => ({
      ...entry,
      replaced: tablesReplaced(tablesInVersion1(before), tablesInVersion1(after)),
    }),
  },
};

export type FiledPast = Omit<Past, 'records'> & {
  records: NonNullable<Save['history']>['records'];
};

/** `entries` ends with those that were undone. `convert` brings a state to their version. */
export function recalled(
  entries: readonly Old[],
  recall: Recall,
  { position: present, records, cursor }: FiledPast,
  convert: Converter,
): Old[] {
  let position: Past['position'] | undefined;
  let at = cursor;
  const stateAt = (to: number): Old => {
    position ??= copyOf(present);
    wind(position, records, at, to);
    at = to;
    return convert('state', copyOf(position.state)) as Old;
  };
  // Record -1 is what came before the history, which has only its first moment to go by.
  let [record, end] = [-1, entries.length - eventsIn(records)];
  return entries.map((entry, index) => {
    while (index >= end) end += records[++record]?.events ?? Infinity;
    const type = String(entry.type);
    if (!Object.hasOwn(recall, type)) return entry;
    // A state is a copy of the whole game, so it is made only if it is read.
    const around: Around = {
      get before() {
        return stateAt(Math.max(record, 0));
      },
      get after() {
        return stateAt(record + 1);
      },
      previous: entries[index - 1],
      next: entries[index + 1],
    };
    return recall[type]?.(entry, around) ?? entry;
  });
}
