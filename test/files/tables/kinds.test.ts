import { describe, expect, it } from 'vitest';
import { faultInBands } from '../../../src/engine';
import { briefly, readOne } from './samples';

// More tables of each published kind: the text, its reading, and what the player must be told.

function reads(text, reading, note) {
  const { table, notes } = readOne(text);
  expect([briefly(table), faultInBands(table)]).toEqual([reading, undefined]);
  if (note) expect(notes.join(' ')).toContain(note);
  else expect(notes).toEqual([]);
}
const each = (cases) =>
  it.each(cases.map(([text, reading, note]) => [text, reading, note]))('%j', reads);
const foundry = (formula, ...results) => JSON.stringify({ formula, results });

describe('dice', () => {
  it.each([
    ['2d20kh', '2d20kh', 1, 20],
    ['2D20KL1', '2d20kl', 1, 20],
    ['4d6kh3', '4d6kh3', 3, 18],
    ['4d6k3', '4d6kh3', 3, 18],
    ['4d6dl1', '4d6kh3', 3, 18],
    ['3d6, drop the highest', '3d6kl2', 2, 12],
    ['2d6 (take the lowest)', '2d6kl', 1, 6],
    ['roll two d20 and take the higher', '2d20kh', 1, 20],
    ['roll a d20 twice, then keep the lower', '2d20kl', 1, 20],
    ['roll 3d6 and drop the lowest', '3d6kh2', 2, 12],
    ['the worse of two d6s', '2d6kl', 1, 6],
    ['best 3 of 4d6', '4d6kh3', 3, 18],
    ['throw three d6', '3d6', 3, 18],
    ['d20 with advantage', '2d20kh', 1, 20],
    ['1d20 with disadvantage', '2d20kl', 1, 20],
    ['1d12 + 1d8', 'd12+d8', 2, 20],
    ['2d6+d4+1', '2d6+d4+1', 4, 17],
    ['d6 − 1', 'd6-1', 0, 5],
    ['2W6', '2d6', 2, 12],
    ['2k6', '2d6', 2, 12],
    ['1к20', 'd20', 1, 20],
    ['２Ｄ６', '2d6', 2, 12],
    ['D88', 'd88', 11, 88],
    ['d44', 'd44', 11, 44],
    ['d88', '1d88', 1, 88],
  ])('reads %s as %s, in a title and in a heading', (written, die, from, to) => {
    for (const text of [
      `Weather (${written})\n${from}-${to} Fog`,
      `| ${written} | Sky |\n|-|-|\n| ${from}-${to} | Fog |`,
    ]) {
      expect(briefly(readOne(text).table)).toBe(`${die} / ${from}-${to} Fog`);
    }
  });

  it.each(['3d6!', '3d6x', '4d6r1', '2d6x10', 'd6 × d6', 'd6-d6', 'd20/2', '2d6kh3', '9d20kh'])(
    'refuses %s, and does not flatten it',
    (die) => {
      for (const text of [
        `Sky (${die})\n1-20 Fog`,
        `${die},Sky\n1-20,Fog`,
        foundry(die, { text: 'Fog', range: [1, 20] }),
      ]) {
        expect(() => readOne(text)).toThrow(/not one that Warpath can roll|is not dice/);
      }
    },
  );

  each([
    ['111-366 Low\n411-666 High', 'd666 / 111-366 Low / 411-666 High'],
    ['1d66\n11-36 Low\n41-66 High', 'd66 / 11-36 Low / 41-66 High'],
    ['Roll a d6!\n1-6 Fog', 'd6 / 1-6 Fog'],
    ['天候表1D6\n1～3晴れ\n4～6雨', 'd6 / 1-3 晴れ / 4-6 雨'],
    ['天候（２Ｄ６）\n６以下：雨\n７：曇り\n８以上：晴れ', '2d6 / 2-6 雨 / 7-7 曇り / 8-12 晴れ'],
    ['１－３　晴れ\n４－６　雨', 'd6 / 1-3 晴れ / 4-6 雨'],
  ]);
});

describe('rolls with a modifier', () => {
  each([
    [
      'Morale (d6)\n0 or less Rout\n1-3 Waver\n4-6 Hold\n7+ Charge',
      'd6 / 0-0 Rout / 1-3 Waver / 4-6 Hold / 7-7 Charge',
      'only a modifier reaches 0 and 7',
    ],
    [
      'd6\n−2 or less Rout\n−1 Flee\n0 Retire\n1-6 Hold',
      'd6 / -2--2 Rout / -1--1 Flee / 0-0 Retire / 1-6 Hold',
      'only a modifier',
    ],
    ['d6\n-1 or less Rout\n1-6 Hold', 'd6 / -1--1 Rout / 1-6 Hold', 'No row has 0'],
    ['d6\n-1 Rout\n1-6 Hold', 'd6 / -1--1 Rout / 1-6 Hold', 'No row has 0'],
    ['d6\n-3 to -1 Rout\n0-6 Hold', 'd6 / -3--1 Rout / 0-6 Hold', 'only a modifier'],
    [
      'd6\n4-6 Hold\n1-3 Waver\n0 Retire\n-1 Rout',
      'd6 / -1--1 Rout / 0-0 Retire / 1-3 Waver / 4-6 Hold',
      'only a modifier',
    ],
    [
      'd10\n-1 Rout\n0 Retire\n1-9 Hold\n10 Charge',
      'd10 / -1--1 Rout / 0-0 Retire / 1-9 Hold / 10-10 Charge',
      'only a modifier',
    ],
    [
      '2d6\nLess than 2 Rout\n2-12 Hold\nOver 12 Charge',
      '2d6 / 1-1 Rout / 2-12 Hold / 13-13 Charge',
      '1 and 13',
    ],
    [
      'd6,Result\n-1,Rout\n0,Retire\n1-6,Hold',
      'd6 / -1--1 Rout / 0-0 Retire / 1-6 Hold',
      'only a modifier',
    ],
    [
      '| 2d6 + CHA | Mood |\n|-|-|\n| ≤ 5 | Cold |\n| 6-14 | Warm |',
      '2d6 / 2-5 Cold / 6-14 Warm',
      'run past the 2d6',
    ],
    [
      'Roll d6 + Leadership\n\n| Roll | Mood |\n|-|-|\n| 1-4 | Cold |\n| 5-9 | Warm |',
      'd6 / 1-4 Cold / 5-9 Warm',
      'run past',
    ],
    [
      'Mood (d6)\nModified roll\tMood\n1-4\tCold\n5-9\tWarm',
      'd6 / 1-4 Cold / 5-9 Warm',
      'run past',
    ],
    ['d6+\n3-4 Cold\n5-9 Warm', 'd6 / 3-4 Cold / 5-9 Warm', 'A score under 3 takes the first row'],
    [
      foundry('1d6 + @mod', { text: 'Cold', range: [-5, 3] }, { text: 'Warm', range: [4, 99] }),
      'd6 / -5-3 Cold / 4-99 Warm',
      'run past',
    ],
    [
      'Morale (d6)\n-1 if raining\n+1 In cover\n1-3 Waver\n4-6 Hold',
      'd6 / 1-3 Waver / 4-6 Hold',
      '“-1 if raining” (line 2) and “+1 In cover” (line 3)',
    ],
    ['1-3 Lose heart:\n-1 Morale\n4-6 Hold', 'd6 / 1-3 Lose heart: -1 Morale / 4-6 Hold'],
    [
      '1-3 Hold\n4-6 A crowd comes.\nOver 20 men join',
      'd6 / 1-3 Hold / 4-6 A crowd comes. Over 20 men join',
    ],
    ['1-3,-1\n4-6,+1', 'd6 / 1-3 -1 / 4-6 +1'],
    ['Roll,+1,+2\n1-3,Hit,Hit\n4-6,Miss,Hit', 'd6 / 1-3 Hit; +2: Hit / 4-6 Miss; +2: Hit'],
  ]);
});

describe('one number to a row', () => {
  each([
    ['%,Sky\n1,Fog\n2,Rain\n3,Hail\n4,Sun', 'd4 / 1-1 Fog / 2-2 Rain / 3-3 Hail / 4-4 Sun'],
    [
      'Chance,Sky\n25,Fog\n60,Rain\n100,Sun',
      'd100 / 1-25 Fog / 26-60 Rain / 61-100 Sun',
      'highest score',
    ],
    ['d20\n1 Fog\n6 Rain\n15 Sun', 'd20 / 1-5 Fog / 6-14 Rain / 15-20 Sun', 'lowest score'],
    ['25 Fog\n60 Rain\n00 Sun', 'd100 / 1-25 Fog / 26-60 Rain / 61-100 Sun', 'highest score'],
    ['d66\n11 Fog\n31 Rain\n61 Sun', 'd66 / 11-26 Fog / 31-56 Rain / 61-66 Sun', 'lowest score'],
    ['60 Fog\n30 Rain\n10 Sun', 'd100 / 1-60 Fog / 61-90 Rain / 91-100 Sun', 'percentages'],
    ['Fog ..... 50\nSun ..... 50', 'd100 / 1-50 Fog / 51-100 Sun', 'percentages'],
    ['Fog,5\nRain,2\nSun,3', 'd10 / 1-5 Fog / 6-7 Rain / 8-10 Sun', 'weights'],
    ['Sky;Days\nFog;70\nSun;30', 'd100 / 1-70 Fog / 71-100 Sun', 'percentages'],
    ['Fog 12,5 %\nSun 87,5 %', 'd1000 / 1-125 Fog / 126-1000 Sun'],
    [
      'Sky\n2,5% Fog, thick\n10% Rain\n87,5% Sun',
      'd1000 / 1-25 Fog, thick / 26-125 Rain / 126-1000 Sun',
    ],
    ['12,5%;Fog\n87,5%;Sun', 'd1000 / 1-125 Fog / 126-1000 Sun'],
    ['1,5% tax\n2,9% tax', 'd2 / 1-1 5% tax / 2-2 9% tax'],
    ['Result,Weight\nFog,1\nHail,0\nSun,3', 'd4 / 1-1 Fog / 2-4 Sun', '“Hail” (line 3)'],
    ['1. Fog\n1. Rain\n1. Sun', 'd3 / 1-1 Fog / 2-2 Rain / 3-3 Sun', 'counted in order'],
  ]);
});

describe('lists with no rolls', () => {
  const SKY = 'd3 / 1-1 Fog / 2-2 Rain / 3-3 Sun';
  each([
    ['Fog\nRain\nSun', SKY, 'each of its 3 lines'],
    ['Sky:\nFog\nRain\nSun', SKY, 'no rolls'],
    ['Sky\n\nFog\nRain\nSun', SKY, 'no rolls'],
    [
      '# Sky\n- Fog\n- Rain\n- Sun\n\nFrom the spring issue',
      SKY,
      '“From the spring issue” (line 6)',
    ],
    ['Sky\n* **Fog**\n* Rain\n* Sun', SKY, 'no rolls'],
    [
      'Fort 1\nFort 2\nCamp 1\nCamp 2',
      'd4 / 1-1 Fort 1 / 2-2 Fort 2 / 3-3 Camp 1 / 4-4 Camp 2',
      'no rolls',
    ],
    ['Fog\nRoute 66\nSun', 'd3 / 1-1 Fog / 2-2 Route 66 / 3-3 Sun', 'no rolls'],
    ['Fog\n20 wolves\nRain\nSun', 'd4 / 1-1 Fog / 2-2 20 wolves / 3-3 Rain / 4-4 Sun', 'no rolls'],
    [
      'Fog\nMeet d6 wolves\nRain\nSun',
      'd4 / 1-1 Fog / 2-2 Meet d6 wolves / 3-3 Rain / 4-4 Sun',
      'no rolls',
    ],
  ]);
});

describe('numbers among the words', () => {
  each([
    ['1-3\n\n10\n\n4-6\n\n20', 'd6 / 1-3 10 / 4-6 20'],
    ['d3\nMen\n1\n2\n2\n3\n3\n4', 'd3 / 1-1 2 / 2-2 3 / 3-3 4'],
    ['d6\n1-2\n0\n3-5\n1-2\n6\n3', 'd6 / 1-2 0 / 3-5 1-2 / 6-6 3'],
    ['01-40\t1\n41-75\t2\n76-00\t3', 'd100 / 1-40 1 / 41-75 2 / 76-100 3'],
    ['1-2\nFog\n3-5\n3 Rangers\n6\nSun', 'd6 / 1-2 Fog / 3-5 3 Rangers / 6-6 Sun'],
    [
      '4-6 Meet\n2d6 Scouts\n2-3 Heave to\n1 -1',
      'd6 / 1-1 -1 / 2-3 Heave to / 4-6 Meet 2d6 Scouts',
    ],
    ['100 Omens\nd2 Result\n1 Fog\n2 Sun', 'd2 / 1-1 Fog / 2-2 Sun'],
    ['d6 Sky\nFog 1-2\nRain 3-5\nSun 6', 'd6 / 1-2 Fog / 3-5 Rain / 6-6 Sun'],
    ['1,50\n2,20\n3,75', 'd3 / 1-1 50 / 2-2 20 / 3-3 75'],
    ['1-2\n3-4\n5-6\nFog\nRain\nSun', 'd6 / 1-2 Fog / 3-4 Rain / 5-6 Sun'],
    [
      'd6\n1-5 Quiet\n6 A mule bolts with\n7 rounds of shot',
      'd6 / 1-5 Quiet / 6-6 A mule bolts with 7 rounds of shot',
      'Joined',
    ],
    [
      '1-5 Quiet\n6 Reinforced by\n20 Rangers',
      'd6 / 1-5 Quiet / 6-6 Reinforced by 20 Rangers',
      'Joined',
    ],
    ['1-2 Reinforced by\n20 Rangers\n3-6 Quiet', 'd6 / 1-2 Reinforced by 20 Rangers / 3-6 Quiet'],
    ['1-2 Roll again, and add\n2\n3-6 Quiet', 'd6 / 1-2 Roll again, and add 2 / 3-6 Quiet'],
    [
      '1-2 There is a\n25% chance of rain\n3-6 Quiet',
      'd6 / 1-2 There is a 25% chance of rain / 3-6 Quiet',
    ],
    ['1. Raiders\n   1. Few\n   2. Many\n2. Quiet', 'd2 / 1-1 Raiders 1. Few 2. Many / 2-2 Quiet'],
  ]);
});

describe('the turn of a page', () => {
  const SKY = 'd6 / 1-3 Rain. / 4-6 Sun.';
  each([
    ['1-3 Rain.\n\n42\n\n4-6 Sun.', SKY, '“42” (line 3)'],
    ['1-3 Rain.\n\n42 Lone Warrior\n\n4-6 Sun.', SKY, '“42 Lone Warrior” (line 3)'],
    ['1-3 Rain.\n- 42 -\nLone Warrior 117\n4-6 Sun.', SKY, '“Lone Warrior 117” (line 3)'],
    ['Sky\n1-3 Rain.\nSky (continued)\n4-6 Sun.', SKY, '“Sky (continued)” (line 3)'],
    [
      'ROLL EVENT\n1-3 Rain.\nBetween Battles\nROLL EVENT\n4-6 Sun.',
      SKY,
      '“Between Battles” (line 3)',
    ],
    ['d6\n1-3 Rain.\n4-6 Sun.\n\n42\n\nThe Next Chapter', SKY, '“The Next Chapter” (line 7)'],
    ['1-3 Rain.\n4-6 Sun.\n\n42', SKY, '“42” (line 4)'],
    ['1-3 Rain.\n4-6 Sun.\n\nRoll once a day.\nnot in winter', SKY, '“not in winter” (line 5)'],
    [
      'Roll,Event\n1-3,Rain.\n\nBetween Battles\nRoll,Event\n4-6,Sun.',
      SKY,
      '“Between Battles” (line 4)',
    ],
    [
      '# Sky\n|d6|Event|\n|-|-|\n|1-3|Rain.|\n\n## Between Battles\n\n|d6|Event|\n|-|-|\n|4-6|Sun.|',
      SKY,
      '“Between Battles” (line 6)',
    ],
    ['|d6|Event|\n|-|-|\n|1-3|Rain.|\n\n42\n\n|4-6|Sun.|\n|-|-|', SKY, '“42” (line 5)'],
    [
      '1-3 A rider from\n\nPage 42\n\nFort Edward\n4-6 Sun',
      'd6 / 1-3 A rider from Fort Edward / 4-6 Sun',
      'Joined',
    ],
    [
      '1-3 Rain.\n4-6 Captain\n\f\nPage 42\nHale comes.',
      'd6 / 1-3 Rain. / 4-6 Captain Hale comes.',
      'Joined',
    ],
    [
      '1-3 Rain.\n\nThe fords close.\n\n4-6 Sun.',
      'd6 / 1-3 Rain. The fords close. / 4-6 Sun.',
      'Joined',
    ],
  ]);
});

describe('columns', () => {
  const SKY = 'd4 / 1-1 Fog / 2-2 Rain / 3-3 Hail / 4-4 Sun';
  each([
    ['1,Fog,3,Hail\n2,Rain,4,Sun', SKY],
    ['1\tFog\t2\tRain\n3\tHail\t4\tSun', SKY],
    ['d4,Sky,,d4,Sky\n1,Fog,,3,Hail\n2,Rain,,4,Sun', SKY],
    ['Roll,Sky,Roll,Weather\n1,Fog,3,Hail\n2,Rain,4,Sun', SKY],
    ['Sky,Roll,Sky,Roll\nFog,1,Hail,3\nRain,2,Sun,4', SKY],
    ['|d4|Sky|||||\n|-|-|-|-|-|-|\n|1|Fog|3|Hail|4|Sun|\n|2|Rain|||||', SKY],
    ['1 Fog 3 Hail\n2 Rain 4 Sun', SKY, 'side by side'],
    [
      '1-2 Fog 5-6 Hail 9-10 Snow\n3-4 Rain 7-8 Sun',
      'd10 / 1-2 Fog / 3-4 Rain / 5-6 Hail / 7-8 Sun / 9-10 Snow',
      'side by side',
    ],
    ['1 Fog 2 Rain\n3 Hail 4 Sun', SKY],
    ['1 Lose 3 Men\n2 Rain', 'd2 / 1-1 Lose 3 Men / 2-2 Rain'],
    [
      'd2,Event,Men,Mood\n1,Raid,3,Grim\n2,Calm,4,Glad',
      'd2 / 1-1 Raid; Men: 3; Mood: Grim / 2-2 Calm; Men: 4; Mood: Glad',
    ],
    ['d2,Event,\n1,Raid,30\n2,Calm,5', 'd2 / 1-1 Raid, 30 / 2-2 Calm, 5'],
    [
      'd2,Gun,Range,Weight\n1,Musket,80,10\n2,Rifle,200,9',
      'd2 / 1-1 Musket; Range: 80; Weight: 10 / 2-2 Rifle; Range: 200; Weight: 9',
    ],
    [
      'd2,Foe,Min,Max\n1,Wolves,2,8\n2,Bears,1,2',
      'd2 / 1-1 Wolves; Min: 2; Max: 8 / 2-2 Bears; Min: 1; Max: 2',
    ],
    [
      'Roll,Result,Notes\n1,Raid,At dawn\n2,Calm,',
      'd2 / 1-1 Raid / 2-2 Calm',
      '“Notes” (column 3)',
    ],
    [
      'Natural one,Rout\n2-6,Waver\n7-12,Hold',
      '2d6 / 2-6 Waver / 7-12 Hold',
      '“Natural one, Rout” (line 1) is taken as the headings',
    ],
    [
      'Roll,Result\n1*,Raid\n2,Calm\n\n* Not in winter',
      'd2 / 1-1 Raid / 2-2 Calm',
      '“* Not in winter” (line 5)',
    ],
    [
      '9,    "Wet, but whole"  \n10,"Dry"\n1-8 , "Lost"',
      'd10 / 1-8 Lost / 9-9 Wet, but whole / 10-10 Dry',
    ],
    ['  "1";  "Wet; cold"\n  "2";  "Dry"', 'd2 / 1-1 Wet; cold / 2-2 Dry'],
    ['1,He cries, "Halt"\n2,Calm', 'd2 / 1-1 He cries, "Halt" / 2-2 Calm'],
    [
      '|d2|Foe|\n|-|-|\n|1|[[Bestiary#Wolf|Wolves]]|\n|2|&Oslash;rn &amp; son|',
      'd2 / 1-1 Wolves / 2-2 Ørn & son',
    ],
  ]);
});

it('reads a d66 that is set as a square, with the tens down the side', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const rows = faces.map((tens) => [tens, ...faces.map((units) => `T${tens}U${units}`)].join());
  const { die, rows: read } = readOne([`d66,${faces.join()}`, ...rows].join('\n')).table;
  expect([die, read.length, read[8]]).toEqual(['d66', 36, { from: 23, to: 23, text: 'T2U3' }]);
});

describe('Foundry', () => {
  const one = (text) => foundry('1d2', { text, range: [1, 2] });
  each([
    [
      foundry(
        '',
        { text: 'Fog', weight: 3, range: [1, 1] },
        { text: 'Sun', weight: 1, range: [2, 2] },
      ),
      'd4 / 1-3 Fog / 4-4 Sun',
      'its weights count',
    ],
    [
      foundry(' ', { text: 'Fog', range: [1, 1] }, { text: 'Sun', range: [1, 1] }),
      'd2 / 1-1 Fog / 2-2 Sun',
      'its weights count',
    ],
    [
      foundry('1d6', { text: 'Coin', range: [1, 6] }, { text: 'Gem', range: [5, 6] }),
      'd6 / 1-4 Coin / 5-6 Coin; Gem',
      'joined: 5-6',
    ],
    [foundry('1d8 + 1d12', { text: 'Fog', range: [2, 20] }), 'd8+d12 / 2-20 Fog'],
    [foundry('1d6 * 10 + 1d6', { text: 'Fog', range: [11, 66] }), 'd66 / 11-66 Fog'],
    [
      one('Man&oelig;uvre &Scaron;&aring;&#x159;&hearts; &lt;b&gt; R&D'),
      'd2 / 1-2 Manœuvre Šåř♥ <b> R&D',
    ],
    [one('A @UUID[Compendium.world.gear.Item.Long Rifle]'), 'd2 / 1-2 A Long Rifle'],
    [one('@Compendium[world.men.Sgt. Hale] and @Actor[Scout]'), 'd2 / 1-2 Sgt. Hale and Scout'],
    [
      one('See @UUID[JournalEntry.a1B2c3D4e5F6g7H8]'),
      'd2 / 1-2 See (linked journal entry)',
      'A link has no name in the file: result 1',
    ],
    [
      one('[[/r 2d6[fire]]]{Burns}, [[1d4]] men, &amp;Reference[prone]'),
      'd2 / 1-2 Burns, 1d4 men, prone',
    ],
    [
      JSON.stringify({
        description: '<p>At dawn</p>',
        replacement: false,
        results: [{ text: 'Fog' }, { text: 'Sun' }],
      }),
      'd2 / 1-1 Fog / 2-2 Sun',
      'only once. Here a row can come again. Left out: “At dawn”',
    ],
  ]);
});

it.each([
  ['d6\n1-3 Fog\n4-9 Sun', 'If a modifier is added, name the die as “d6+”'],
  ['-1 Rout\n0 Retire\n1-6 Hold', 'Name the die'],
  ['d66\n11-17 Fog\n21-66 Sun', 'a d66 cannot show 17'],
  ['Sky (d6)\nFog\nRain\nSun', 'nothing covers 4-6'],
  ['1 Fog\n2 Rain\n3 Hail\n5 Sun\n6 Snow', 'nothing covers 4'],
  ['Roll,Sky\n1,Fog\n26,Rain\n61,Hail\n100,Sun', 'nothing covers 2-25'],
  ['Sky;\n;\nRoll;Result', 'No rows were found'],
  ['1-3 Fog\n\n3-6 Sun', '3 is in two rows'],
  [
    'Dear Sir,\n\nI have the honour to report\nthat the fort is ours.\n\nYours',
    'No rows were found',
  ],
])('refuses %j', (text, cause) => {
  expect(() => readOne(text)).toThrow(cause);
});
