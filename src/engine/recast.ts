import type { Table } from './tables';

/** For an occasion on which a row cannot do what it says: the table, saying what it will do. */
export function recast<Outcome extends string>(
  table: Table<Outcome>,
  usual: NoInfer<Outcome>,
  outcome: NoInfer<Outcome>,
  text: string,
): Table<Outcome> {
  const rows = table.rows.map((row) => (row.outcome === usual ? { ...row, outcome, text } : row));
  return { ...table, rows };
}
