import * as z from 'zod/mini';
import type { Table } from '../../../engine';
import { type CommanderOutcome, DEFAULT_TABLES, tablesSchema } from './tables';

export const TEMPERS = ['rash', 'steady', 'timid'] as const;
export type Temper = (typeof TEMPERS)[number];

const tempered = z.pick(tablesSchema, {
  message: true,
  'after-victory': true,
  'after-defeat': true,
});

/** A steady commander rolls on the ordinary tables. */
export const temperTablesSchema = z.object({ rash: tempered, timid: tempered });

export type TemperTables = z.infer<typeof temperTablesSchema>;
export type TemperedId = keyof TemperTables['rash'];

function rebanded(id: TemperedId, tops: number[]): Table<CommanderOutcome> {
  const table = DEFAULT_TABLES[id];
  const rows = table.rows.map((row, index) => ({
    ...row,
    from: (tops[index - 1] ?? 0) + 1,
    to: tops[index] ?? 100,
  }));
  return { ...table, source: 'ours', rows };
}

/** A rash man attacks and pursues, and is routed when beaten. A timid one doubts, and keeps to cover. */
export const DEFAULT_TEMPER_TABLES: TemperTables = {
  rash: {
    message: rebanded('message', [30, 55, 85, 90, 100]),
    'after-victory': rebanded('after-victory', [5, 15, 50, 60, 100]),
    'after-defeat': rebanded('after-defeat', [25, 35, 100]),
  },
  timid: {
    message: rebanded('message', [20, 25, 30, 60, 100]),
    'after-victory': rebanded('after-victory', [35, 65, 70, 95, 100]),
    'after-defeat': rebanded('after-defeat', [50, 80, 100]),
  },
};
