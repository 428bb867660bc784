import { expect, it } from 'vitest';
import { nameOf, readTables } from '../../../src/files';
import { briefly } from './samples';

const told = (text) =>
  readTables(text).map((found) => `${nameOf(found)}: ${found.cause ?? briefly(found.table)}`);
const WIND = 'd6 / 1-4 Calm / 5-6 Squall';
const FORAGE = 'd4 / 1-1 Nothing / 2-4 Oats';
const foundry = (name, formula, ...rows) => ({
  name,
  formula,
  results: rows.map(([from, to, text]) => ({ range: [from, to], text })),
});
const wind = foundry('Wind', '1d6', [1, 4, 'Calm'], [5, 6, 'Squall']);
const forage = foundry('Forage', '1d4', [1, 1, 'Nothing'], [2, 4, 'Oats']);

it.each([
  'Wind (d6)\n1-4 Calm\n5-6 Squall\n\nForage (d4)\n1 Nothing\n2-4 Oats',
  'Wind\n1-4 Calm\n5-6 Squall\nForage\n1 Nothing\n2-4 Oats',
  'ON THE MARCH\n\nWind\nd6 Result\n1-4 Calm\n5-6 Squall\n\nForage\nRoll at dusk.\nd4 Result\n1 Nothing\n2-4 Oats',
  'Wind\n1-4\nCalm\n5-6\nSquall\nForage\n1\nNothing\n2-4\nOats',
  'Wind\nCalm ... 1-4\nSquall ... 5-6\n\nForage\nNothing ... 1\nOats ... 2-4',
  'Wind\n1-4 Calm 5-6 Squall\n\nForage\n1 Nothing 2-4 Oats',
  '# March\n## Wind\n- **1-4** Calm\n- **5-6** Squall\n## Forage\n- **1** Nothing\n- **2-4** Oats',
  '## Wind\n|d6|Result|\n|-|-|\n|1-4|Calm|\n|5-6|Squall|\n## Forage (d4)\n- 1 Nothing\n- 2-4 Oats',
  '|d6|Wind|\n|-|-|\n|1-4|Calm|\n|5-6|Squall|\n\n|d4|Forage|\n|-|-|\n|1|Nothing|\n|2-4|Oats|',
  '**Wind**\n\n|d6|Result|\n|-|-|\n|1-4|Calm|\n|5-6|Squall|\n\nThen forage.\n\n**Forage**\n\n|d4|Result|\n|-|-|\n|1|Nothing|\n|2-4|Oats|',
  '|d6|Wind|d4|Forage|\n|-|-|-|-|\n|1-4|Calm|1|Nothing|\n|5-6|Squall|2-4|Oats|',
  'Wind,\nRoll,Result\n1-4,Calm\n5-6,Squall\n,\nForage,\nRoll,Result\n1,Nothing\n2-4,Oats',
  'Wind\n1-4\tCalm\n5-6\tSquall\nForage\n1\tNothing\n2-4\tOats',
  'd6;Wind\n1-4;Calm\n5-6;Squall\nd4;Forage\n1;Nothing\n2-4;Oats',
  'Wind,,,Forage,\nRoll,Result,,Roll,Result\n1-4,Calm,,1,Nothing\n5-6,Squall,,2-4,Oats',
  'Wind,\nResult,Weight\nCalm,4\nSquall,2\n\nForage,\nResult,Weight\nNothing,1\nOats,3',
  'Table,Roll,Result\nWind,1-4,Calm\nWind,5-6,Squall\nForage,1,Nothing\nForage,2-4,Oats',
  'Wind\nRoll\t1-4\t5-6\nResult\tCalm\tSquall\n\nForage\nRoll\t1\t2-4\nResult\tNothing\tOats',
  JSON.stringify([wind, forage]),
  JSON.stringify({ tables: [wind, forage] }),
  `${JSON.stringify(wind)}\n${JSON.stringify(forage)}\n`,
])('finds both tables in %j', (text) => {
  expect(told(text)).toEqual([`Wind: ${WIND}`, `Forage: ${FORAGE}`]);
});

it.each([
  [
    'Sky\nDay,Night,Result\n1-2,1-4,Rain\n3-5,5-6,Sun\n6,-,Fog',
    ['Sky: Day: d6 / 1-2 Rain / 3-5 Sun / 6-6 Fog', 'Sky: Night: d6 / 1-4 Rain / 5-6 Sun'],
  ],
  [
    'Wind\n1-4 Calm\n5-6 Squall\n\nOmens (d66)\n11-66 Crows',
    [`Wind: ${WIND}`, 'Omens: d66 / 11-66 Crows'],
  ],
  [
    'A\n50% Fog\n50% Sun\n\nB\n25% Oats\n75% Hay',
    ['A: d100 / 1-50 Fog / 51-100 Sun', 'B: d100 / 1-25 Oats / 26-100 Hay'],
  ],
  [
    '# A\nFog\nRain\nSun\n# B\nOats\nHay\nRye',
    ['A: d3 / 1-1 Fog / 2-2 Rain / 3-3 Sun', 'B: d3 / 1-1 Oats / 2-2 Hay / 3-3 Rye'],
  ],
  [
    'Wind\n1-4 Calm\n6 Squall\n\nForage\n1 Nothing\n2-4 Oats',
    ['Wind: On a d6, nothing covers 5 (before line 3).', `Forage: ${FORAGE}`],
  ],
])('reads each table of %j by itself', (text, readings) => {
  expect(told(text)).toEqual(readings);
});

it('says that a table of figures is left out, and offers the dice table beside it', () => {
  const text =
    '# Men\n|Name|Hits|Move|\n|-|-|-|\n|Scout|6|12|\n|Gunner|4|6|\n# Wind\n|d6|Result|\n|-|-|\n|1-4|Calm|\n|5-6|Squall|';
  expect(told(text)).toEqual([`Wind: ${WIND}`]);
  expect(readTables(text)[0].notes).toEqual(['Left out, as not a dice table: “Men” (line 2).']);
});

it.each([
  'T\n1 A\n2 B\n\n',
  'Roll,T\n1,A\n2,B\n',
  '|d2|T|\n|-|-|\n|1|A|\n|2|B|\n\n',
  `${JSON.stringify(wind)}\n`,
])('takes 500 of %j, and no more', (table) => {
  expect(readTables(table.repeat(500)).filter((found) => found.table)).toHaveLength(500);
  expect(() => readTables(table.repeat(501))).toThrow('limit of 500 tables');
});
