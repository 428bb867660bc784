/** An object as an older version wrote it. No schema is left to say more. */
export type Old = Record<string, unknown>;

/** For each shape, the keys under which it holds another shape, singly or in a list. */
export type Holdings = Record<string, Record<string, string>>;

/** The states before and after the record that holds an entry. Without a history, the present. */
export interface Around {
  readonly before: Old;
  readonly after: Old;
  /** The entry's own neighbours in the journal. */
  previous: Old | undefined;
  next: Old | undefined;
}

/** By type of entry. It reaches the journal's own entries, not those in a report or a child game. */
export type Recall = Record<string, (entry: Old, around: Around) => Old>;

/** Brings one version of a game's files to the next. It imports no live rules or schemas. */
export interface Migration {
  /** Where the game's own shapes stand in the older version, beyond those that every game has. */
  holds?: Holdings;
  /**
   * By shape. Each is given its parts already converted, returns a new object, and changes nothing.
   * What it invents must follow from ids, so that it comes out the same in every copy.
   */
  convert: Record<string, (old: Old) => Old>;
  /** Fills in what an older entry did not hold. It runs before `convert`. */
  recall?: Recall;
}

/** By the version that each converts from. A game needs none where its files did not change. */
export type Migrations = Partial<Record<number, Migration>>;

const EVERY_GAME: Holdings = {
  position: { state: 'state', pending: 'entry' },
  state: { scenario: 'scenario', queue: 'task' },
};

export type Converter = (shape: string, value: unknown) => unknown;

/** Converts a shape and every shape that it holds, the innermost first. */
export function converterFor({ holds, convert }: Migration): Converter {
  // The moments of a history share their scenario, and are to share the converted one.
  const scenarios = new WeakMap<object, Old>();
  const converted = (shape: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => converted(shape, item));
    if (typeof value !== 'object' || value === null) return value;
    const known = scenarios.get(value);
    if (known) return known;
    const old: Old = { ...value };
    for (const [key, held] of Object.entries({ ...EVERY_GAME[shape], ...holds?.[shape] })) {
      if (key in old) old[key] = converted(held, old[key]);
    }
    const result = convert[shape]?.(old) ?? old;
    if (shape === 'scenario') scenarios.set(value, result);
    return result;
  };
  return converted;
}

/** A table, with the rows of this outcome marked as a ruling. */
export function withOurRow(table: Old, outcome: string): Old {
  if (!Array.isArray(table.rows)) return table;
  const rows = (table.rows as (Old | null)[]).map((row) =>
    row?.outcome === outcome ? { ...row, source: 'ours' } : row,
  );
  return { ...table, rows };
}
