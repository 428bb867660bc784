import { describe, expect, it } from 'vitest';
import { chancesOf } from '../../../src/engine';
import { briefly, readings, readTable, sample } from './samples';

const brief = (source) => briefly(readTable(source));
const foundry = (formula, ...results) => JSON.stringify({ formula, results });

describe('the samples', () => {
  it.each(Object.entries(readings.names))('%s reads right, however it is saved', (file, name) => {
    const text = String(sample(file));
    const saved = [
      sample(file),
      text.replace(/\r?\n/g, '\r'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const source of saved) {
      expect(readTable(source)).toEqual({ name, die: readings.die, rows: readings.rows });
    }
  });

  it.each(Object.entries(readings.refusals))('%s is refused with its cause', (file, cause) => {
    expect(() => readTable(sample(file))).toThrow(cause);
  });
});

describe('other tables of the same kinds', () => {
  it.each([
    '1–2. Rain\n3—6) Sun',
    '1,2: Rain\n3 through 6 - Sun',
    '1,2 Rain\n3,4,5,6 Sun',
    '1d6\n2 or less Rain\n3+ Sun',
    '• 1-2 Rain\n• 3-6 Sun\n\nFrom the spring issue',
    '3-6 Sun\n1-2 Rain',
    '100 Omens\n\n1-2 Rain\n3-6 Sun',
    'd6 Result\n1-2 Rain\nd6 Result\n3-6 Sun',
    '1-2 Rain 3-6 Sun',
    'Rain 1-2\nSun 3-6',
    'Table 1\nResult Roll\nRain ..... 1-2\nSun: 3 to 6\n\nFrom the spring issue',
    'Rain (1-2)\nSun (3-6)',
    '1-2 Rain\nPage 41 of 60\n3-6 Sun\nPage 42',
    'Roll,1-2,3-6\nResult,Rain,Sun',
    'Weather\n1-2\t3-6\nRain\tSun',
    '| d6 | 1-2 | 3-6 |\n|--|--|--|\n| Sky | Rain | Sun |',
    foundry('1d6', { text: '\x1b[32mRain\x1b[0m', range: [1, 2] }, { text: 'Sun', range: [3, 6] }),
    '```csv\nfrom,to,result\n-,-,-\n1E+00,２,\x1b[32mRain\x1b[0m\n3.0,6,Sun\n```',
    'Weather (d6): 1-2 Rain, 3-6 Sun',
    '1-2\tRain\n3-6 Sun',
    'Result;To;From\nRain;2;1\nSun;6;3',
    'sep=;\nJet;Résultat\n1-2;Rain\n3-6;Sun',
    'Roll;Result;Remarks\n1-2;Rain;seen\n3-6;Sun;seen\n;;seen',
    'Roll,Notes\n1-2,Rain\n3-6,Sun',
    'Rain,1,2\nSun,3,6',
    ',Roll,Result,Notes\n0,1-2,Rain,wet\n1,3-6,Sun,',
    'Roll, Result\n1-2, "Rain"\n3-6, "Sun"',
    'Result,Weight\nRain,2\nSun,4\nTotal,6',
    'Roll\tResult\tRoll\tResult\n1-2\tRain\t3-6\tSun',
    'Intro\n\n## Sky\nd6 | Sky\n:-:|--\n**1-2** | *Rain*\n3-6 | [Sun](sun.md)\n\nMore words',
    '- **1-2** Rain\n- **3-6** Sun',
    foundry('', { text: 'Rain', weight: 2 }, { name: 'Sun', weight: 4 }),
    foundry(
      '1d6',
      { text: '@UUID[Item.x]{Rain}', range: [1, 2] },
      { text: '<b>Sun</b>', range: [3, 6] },
    ),
  ])('%j', (text) => {
    expect(brief(text)).toBe('d6 / 1-2 Rain / 3-6 Sun');
  });

  it.each([
    ['2-6 Low\n7-12 High', '2d6 / 2-6 Low / 7-12 High'],
    ['11-36 Low\n41-66 High', 'd66 / 11-36 Low / 41-66 High'],
    ['00-49 Low\n50-99 High', 'd100-1 / 0-49 Low / 50-99 High'],
    ['1-9 Low\n0 High', 'd10 / 1-9 Low / 10-10 High'],
    ['12.5% Low\n87.5% High', 'd1000 / 1-125 Low / 126-1000 High'],
    ['Chance,Result\n0.25,Low\n0.75,High', 'd100 / 1-25 Low / 26-100 High'],
    ['d2 Sky\nRain\nSun', 'd2 / 1-1 Rain / 2-2 Sun'],
    ['1. Lose 2 hours 2. Go on', 'd2 / 1-1 Lose 2 hours / 2-2 Go on'],
    ['1-3 Lose\n2 hours\n4-6 Meet 7-12 Scouts', 'd6 / 1-3 Lose 2 hours / 4-6 Meet 7-12 Scouts'],
    ['1 2d6 wolves\n2 -1 to morale', 'd2 / 1-1 2d6 wolves / 2-2 -1 to morale'],
    ['Roll,Result\n1,Wet, but whole\n2,Dry', 'd2 / 1-1 Wet, but whole / 2-2 Dry'],
    ['d2,Event,Men\n1,Raid,20\n2,Calm,', 'd2 / 1-1 Raid; Men: 20 / 2-2 Calm'],
    ['1\t"Halt!" he cries\n2\tCalm', 'd2 / 1-1 "Halt!" he cries / 2-2 Calm'],
  ])('%j', (text, reading) => {
    expect(brief(text)).toBe(reading);
  });

  it('gives two dice their own odds', () => {
    const odds = chancesOf(readTable('2-6 Low\n7 Even\n8-12 High'));
    expect(odds.map((chance) => Math.round(chance * 36))).toEqual([15, 6, 15]);
  });
});

describe('what is refused', () => {
  const numbered = (count) =>
    Array.from({ length: count }, (_, row) => `${row + 1} Row`).join('\n');

  it.each([
    [' \n', 'It is empty'],
    ['Rain\nSun', 'No rows were found'],
    ['1-10 Rain\n11-90 Sun', 'nothing covers 91-100 (after line 2). If its die is a d90'],
    ['1. Rain 2. Sun 4. Fog', 'nothing covers 3'],
    ['// Mine\n{"results": []}', 'JSON is broken'],
    ['1-2 Rain 4-6 Sun', 'nothing covers 3'],
    ['d6\n1-2 Rain\n3-8 Sun', 'At line 3: a d6 cannot show 8'],
    ['1-2 Rain\n6-3 Sun', 'At line 2: the range 6-3 runs backwards'],
    ['1-2 Rain\n3+ Sun', 'At line 2: the range is open'],
    ['1-2 Rain\n3-6', 'At line 2: the row has a roll but no words'],
    ['40% Rain\n55% Sun', 'add up to 95%'],
    ['1 Rain 3 Fog\nand hail\n2 Sun 4 Snow', 'side by side'],
    ['1-2,1-4,Rain\n3-6,5-6,Sun', 'which column holds the roll'],
    ['Roll,Result\n1-2,"Rain\nand hail"\nx,Sun', 'At line 4: “x” is not a roll'],
    ['Roll,Result\n1-2,Rain\n3-6,"Sun', 'At line 3: a quotation mark'],
    ['Roll;Result\n02.01.2025;Rain\n3-6;Sun', 'At line 2: a spreadsheet has turned'],
    [foundry('max(1d20, 5)', { text: 'x', range: [1, 20] }), 'At formula'],
    [foundry('1d6', { text: 'x', range: [1, 5] }), 'nothing covers 6 (after result 1)'],
    ['{"results": [', 'cut short'],
    [Buffer.from('PK\x03\x04'), 'save the table as CSV'],
  ])('%j', (text, cause) => {
    expect(() => readTable(text)).toThrow(cause);
  });

  it('holds to the limits', () => {
    expect(readTable(numbered(1000)).rows).toHaveLength(1000);
    expect(() => readTable(numbered(1001))).toThrow('limit of 1000 rows');
    expect(() => readTable('1,x\n'.repeat(1e6))).toThrow('limit of 1000 rows');
    expect(() => readTable(`1-6 Rain\n${'And more rain\n'.repeat(20_000)}`)).toThrow(
      'limit of 2000 characters',
    );
    expect(() => readTable('['.repeat(1e5))).toThrow('limit of 64 deep');
    expect(() => readTable(new Uint8Array(100_000_001))).toThrow('limit of 100 MB');
  });

  it.each([
    ['a spreadsheet', '', ','],
    ['a page’s table with a stray quotation mark', `${'1\tFog\n'.repeat(9000)}2\t"Halt\n`, '\t'],
    ['Markdown', '|d6|Result|\n|-|-|\n', '|'],
  ])('refuses %s of too many cells before it reads them', (_, top, mark) => {
    const grid = top + `${Array(98).fill('7').join(mark)}\n`.repeat(15_000);
    expect(() => readTable(grid)).toThrow('limit of 200000 cells');
  });

  it('takes the longest table at its widest', () => {
    const rows = Array.from({ length: 1000 }, (_, at) => `${at + 1}${',x'.repeat(99)}`);
    expect(readTable(rows.join('\n')).rows).toHaveLength(1000);
  });

  it.each([
    [',3,Fog', 'the row ends at “3”, but has no first score'],
    [',,Fog', 'the row has no roll'],
    ['one,,Fog', '“one” is not a roll'],
  ])('says what is wrong with the roll of %j', (row, cause) => {
    expect(() => readTable(`From,To,Result\n1,1,Sun\n${row}\n4,6,Rain`)).toThrow(cause);
  });
});

it.each([
  ['Weather (2d6)', 'Weather'],
  ['Weather [roll 2D6] in spring', 'Weather in spring'],
  ['Weather – 2d6', 'Weather'],
  ['2d6 Weather', 'Weather'],
  ['Lose 2d6 men', 'Lose 2d6 men'],
])('names a table titled %j %j', (title, name) => {
  expect(readTable(`${title}\n2-7 Fair\n8-12 Rain`)).toMatchObject({ name, die: '2d6' });
});

it('tells rolls that follow their words from words that end in a number', () => {
  expect(brief('1 Lose 1\n2 Lose 2')).toBe('d2 / 1-1 Lose 1 / 2-2 Lose 2');
  expect(brief('d2\nLose 1\nLose 2')).toBe('d2 / 1-1 Lose 1 / 2-2 Lose 2');
  expect(() => readTable('Rain 1-2\nSun 4-6')).toThrow('nothing covers 3');
  expect(() => readTable('Rain 1-2 Sun 3-4 Fog 5-6')).toThrow('rolls seem to follow their words');
});

it('gives a Foundry table’s name in plain words', () => {
  const table = {
    name: 'Man&oelig;uvres &amp; marches',
    results: [{ text: 'Fog' }, { text: 'Sun' }],
  };
  expect(readTable(JSON.stringify(table)).name).toBe('Manœuvres & marches');
});
