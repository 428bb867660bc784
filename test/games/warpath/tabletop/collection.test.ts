import { describe, expect, it } from 'vitest';
import { isAnswer, newGame, playOn } from '../../../../src/engine';
import { csvText } from '../../../../src/files';
import { collectionAsCsv, raisedFrom, shortageIn, warpath } from '../../../../src/games/warpath';
import { readSheet, sheetIn } from '../../../../src/games/warpath/view/collection/sheet';
import { engaged, fightsIn } from './fights';

const read = (text, said?) => readSheet(sheetIn(text), said);
const brief = (text) =>
  read(text).units.map(({ name, side, figures }) => `${name}/${side}/${figures}`);
const BOTH = ['44th Foot/crown/24', 'Delaware/nations/18'];

describe('a spreadsheet of figures', () => {
  it.each([
    ['plain', 'Unit,Side,Figures\n44th Foot,Crown,24\nDelaware,Nations,18'],
    [
      'in another order, with other headings',
      'No. of minis\tArmy\tRegiment\n24\tBritish\t44th Foot\n18\tIndians\tDelaware',
    ],
    [
      'with a title, blank rows and totals',
      'My FIW lead, 2024;;\r\n;;\r\nName;Faction;Qty\r\n44th Foot;British;24\r\nSubtotal;;24\r\n\r\nDelaware;Native;18\r\n;;42\r\nGrand total;;42',
    ],
    [
      'with its sides as headings',
      'Unit,Figs\nBRITISH,\n44th Foot,24\nUnit,Figs\nFrench and Indians,\nDelaware,18',
    ],
    ['with no headings', '1,44th Foot,British,24\n2,Delaware,Native,18\n3,,,'],
    ['with no sides', 'Unit,Models\n44th Foot,24\nDelaware,18'],
    [
      'with sums for numbers',
      'Unit,Side,Figures\n44th Foot,Crown,2 x 12\nDelaware,Nations,16+2 figs',
    ],
    [
      'as a Markdown table',
      '| Unit | Side | Figures |\n|---|---|--:|\n| 44th Foot | Crown | 24 |\n| Delaware | Nations | 18 |',
    ],
    [
      'by bases',
      'Regiment,Bases,Figs per base,Total figs\n44th Foot,6,4,24 (4 unpainted)\nDelaware,6,3,18 + chief',
    ],
    ['typed with a stray comma', '44th Foot, 24\nDelaware (18)'],
    ['typed', '- 44th Foot: 24\n18 x Delaware'],
    ['with both a count and a strength', 'Unit,Men,Figures\n44th Foot,240,24\nDelaware,180,18'],
  ])('reads %s', (_, text) => expect(brief(text)).toEqual(BOTH));

  it('reads kinds and grades in his words, and keeps what it cannot read as notes', () => {
    const text =
      'Unit,Type,Figs,Morale,Officer,Notes\n17th Light Dragoons,Cav,8,Elite,Capt. Hay,Sabres\nRoyal 3pdr,Limbered,3,4+,,';
    expect(read(text).units).toMatchObject([
      { kind: 'horse', quality: 'veteran', leader: 'Capt. Hay', notes: 'Sabres' },
      { kind: 'gun', quality: 'trained', notes: 'Type Limbered; Morale 4+' },
    ]);
  });

  it('says which rows it left out, and why', () => {
    expect(read('Unit,Figures\n44th Foot,24\n48th Foot,lots\n60th Foot,0').skipped).toEqual([
      'Row 3, “48th Foot lots”: “lots” is not a number from 1 to 999.',
      'Row 4, “60th Foot 0”: it has no figures.',
    ]);
  });

  it('asks about a side that it does not know', () => {
    const text = 'Unit,Side,Figures\nOrcs,Blue,24';
    expect(read(text).fault).toBe('Say which side “Blue” is on.');
    expect(read(text, new Map([['Blue', 'nations']]))).toMatchObject({
      fault: undefined,
      units: [{ side: 'nations' }],
    });
  });

  it.each([
    [' \n', 'It is empty.'],
    [
      'Unit,Figures\n"44th,24\n48th,12\n60th,3'.replace('Unit', '1,2\nUnit'),
      'At row 3: a quotation mark',
    ],
    ['a,1\n'.repeat(2001), 'limit of 2000 rows'],
    ['x'.repeat(500_001), 'limit of 500 thousand'],
  ])('refuses what it cannot read (%#)', (text, cause) => expect(() => read(text)).toThrow(cause));

  it('names its other faults', () => {
    expect(read('Unit,Side\n44th Foot,Crown').fault).toContain('the number of figures');
    expect(read(`Unit,Figures\n${'44th Foot,1\n'.repeat(201)}`).fault).toContain('limit of 200');
  });

  it('comes back whole from its own CSV, with no formula in it', () => {
    const units = [
      {
        name: '=SUM(A1), "The Buffs"',
        side: 'nations',
        kind: 'horse',
        figures: 12,
        quality: 'raw',
        leader: '@Kaské',
        notes: '+1; -2',
      },
    ];
    const csv = csvText(collectionAsCsv(units));
    expect(csv).not.toMatch(/"[=@+]/);
    expect(read(csv).units).toEqual(units);
  });
});

describe('a campaign raised from a collection', () => {
  const { units } = read(
    'Unit,Figures,Leader,Notes\n44th Foot,24,Major Gage,Drilled\nVirginia militia,10\nDelaware,6,Shingas\nShawnee,6\nMingo,6\nOttawa,6',
  );
  const plain = warpath.generate('1');
  const raised = raisedFrom(plain, units);

  it('has his units and leaders, in places of the same strength', () => {
    expect(warpath.validateScenario(raised)).toBeUndefined();
    const kindWith = (name) =>
      raised.places.find((site) => site.units.some((unit) => unit.name === name)).kind;
    expect(['44th Foot', 'Virginia militia', 'Delaware'].map(kindWith)).toEqual([
      'fort',
      'settlement',
      'village',
    ]);
    expect(raised.places.map(({ deputy }) => deputy)).toEqual(
      expect.arrayContaining(['Major Gage', 'Shingas']),
    );
    expect(raised.places.map(({ strength }) => strength)).toEqual(
      plain.places.map(({ strength }) => strength),
    );
  });

  it('puts warriors among their own nation, with their leader, and fields them from every village', () => {
    const villages = raised.places.filter(({ kind }) => kind === 'village');
    const home = villages.find((site) => site.units.some(({ name }) => name === 'Delaware'));
    expect(
      villages.filter(({ commander, deputy, leaders }) =>
        [commander, deputy, ...leaders].includes('Shingas'),
      ),
    ).toEqual([home]);
    expect(villages.find((site) => site.units.at(-1).name === 'Shawnee').nation).toBe('Shawnee');
    expect(
      villages
        .map((site) => site.units.at(-1).name)
        .filter((name) => !/^(Delaware|Shawnee|Mingo|Ottawa)/.test(name)),
    ).toEqual([]);
  });

  it('rolls and ends as it would have', () => {
    const [one, other] = [plain, raised].map((scenario) => {
      const game = newGame(warpath, '1', scenario);
      playOn(game);
      return [game.state.result, game.journal.filter(isAnswer)];
    });
    expect(other).toEqual(one);
  });

  it('says when a fight wants figures that he lacks, and at what ratio he has enough', () => {
    const [play] = fightsIn('1', raised);
    expect(shortageIn(engaged(play, play.state.tabletop.ratio), units).lacking).toEqual([]);
    const { lacking, ratio } = shortageIn(engaged(play, 2), units);
    expect(lacking[0]).toMatch(/needs 15 figures, and you own 6/);
    expect(
      [ratio - 1, ratio].map((one) => shortageIn(engaged(play, one), units).lacking.length > 0),
    ).toEqual([true, false]);
  });
});
