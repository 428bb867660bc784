import { mapValues, type Migration, type Old } from '../../engine';

interface TablesHeld {
  tables?: Record<string, Old>;
  temperTables?: Record<string, Record<string, Old>>;
  ownTables?: Old[];
}

/** Version 1 read only d66 as digits. Its d88 or d666 had that many sides, and keeps them. */
function withFlatDie(table: Old): Old {
  const die = String(table.die);
  return /^d([468])\1{1,3}$/.test(die) && die !== 'd66' ? { ...table, die: `1${die}` } : table;
}

/** For the shapes that every game has, by the version that each converts from. */
export const SHARED_CONVERT: Partial<Record<number, Migration['convert']>> = {
  1: {
    scenario: (old) => {
      const { tables, temperTables, ownTables } = old as TablesHeld;
      const scenario = { ...old };
      if (tables) scenario.tables = mapValues(tables, withFlatDie);
      if (temperTables) {
        scenario.temperTables = mapValues(temperTables, (some) => mapValues(some, withFlatDie));
      }
      if (ownTables) {
        scenario.ownTables = ownTables.map((own) => ({
          ...own,
          table: withFlatDie(own.table as Old),
        }));
      }
      return scenario;
    },
    entry: (old) =>
      Array.isArray(old.replaced) ? { ...old, replaced: old.replaced.map(withFlatDie) } : old,
  },
};
