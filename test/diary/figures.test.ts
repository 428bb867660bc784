import { expect, test } from 'vitest';
import { pageOf } from '../../src/diary/page';
import { playOn, Playthrough } from '../../src/engine';
import { chartedTurns, keyTurns, markdownOf, tableOf, ticksOver } from '../../src/files';
import { diarist, warpath } from '../../src/games/warpath';
import { begin } from '../files/campaigns';
import { diaryOf, played } from './diaries';

const play = played();
const { turn: last, ledger } = play.state;
const mapped = ({ chapters }) => chapters.filter(({ map }) => map).map(({ turn }) => turn);
const withHistory = (history) =>
  new Playthrough(play.game, play.seed, { ...play.timeline, ...history });

test('the last strengths agree with the ledger', async () => {
  const [{ series }] = (await diaryOf(play)).charts;
  expect(series.map(({ values }) => values.at(-1))).toEqual(
    [ledger.crown, ledger.nations].map((it) => it.mustered + it.arrived - it.fallen - it.scattered),
  );
});

test('each day’s places lost are those that the journal has lost by its evening', async () => {
  const [, { turns, series }] = (await diaryOf(play)).charts;
  const losses = play.journal.filter(({ type }) => type === 'place-lost');
  expect(losses.length).toBeGreaterThan(0);
  expect(turns).toHaveLength(last);
  expect(turns.map((_, at) => series.reduce((sum, { values }) => sum + values[at], 0))).toEqual(
    turns.map((day) => losses.filter(({ turn }) => turn <= day).length),
  );
});

test('a diary written in the fog is the same whatever the seat cannot know', async () => {
  const [plain, changed] = [0, 500].map((more) => {
    const seated = Playthrough.begin(warpath, '3');
    seated.command({ type: 'take-seat', nation: null, fog: true });
    // Nobody on the Crown's side comes near this village in these days.
    const village = seated.state.places.findLast(({ kind }) => kind === 'village');
    village.strength += more;
    village.bands[0].strength += more;
    playOn(seated, () => seated.state.turn > 8);
    return seated;
  });
  const textOf = async (campaign) => markdownOf(await diaryOf(campaign));
  expect(await textOf(changed)).toBe(await textOf(plain));
  expect(await textOf(plain)).toContain('Written in the fog of war');

  const told = (await diaryOf(plain)).lines.length;
  for (const campaign of [plain, changed]) campaign.command({ type: 'fog', fog: false });
  expect(await textOf(changed)).not.toBe(await textOf(plain));
  expect((await diaryOf(plain)).lines.length).toBeGreaterThan(told);
});

test('a campaign with no history keeps its chronicle, and says why it has one map', async () => {
  const diary = await diaryOf(withHistory({ prelude: play.journal, records: [], cursor: 0 }));
  expect(diary.lines).toEqual((await diaryOf(play)).lines);
  expect(mapped(diary)).toEqual([last]);
  expect(diary.caveat).toContain(`begin at day ${last}`);
});

test('a damaged history is followed as far as it goes', async () => {
  const records = play.timeline.records.map((record) =>
    record.turn === 5 ? { ...record, change: { state: { places: ['lost', []] } } } : record,
  );
  expect((await diaryOf(withHistory({ records }))).charts[0].turns[0]).toBe(5);
});

test('day 1 has one map, and charts of one point', async () => {
  const diary = await diaryOf(begin('3'));
  expect([mapped(diary), diary.charts[0].turns, diary.caveat]).toEqual([[1], [1], null]);
  expect(pageOf(diary, new Map())).not.toMatch(/="[^"]*(NaN|undefined)/);
});

test('a long campaign is charted at a spread of days, and those with something at stake', () => {
  const turns = chartedTurns([{ turn: 3, square: 0, weight: 1 }], 1, 10_000);
  expect([turns[0], turns[1], turns.at(-1)]).toEqual([1, 3, 10_000]);
  expect(turns.length).toBeLessThanOrEqual(152);
});

test('key days are the first, the last and the four gravest, each at its gravest square', () => {
  const stakes = [2, 3, 4, 5, 6].map((turn) => ({ turn, square: turn, weight: 10 * turn }));
  stakes.push({ turn: 2, square: 99, weight: 25 }, { turn: 9, square: 9, weight: 500 });
  const scenes = Object.fromEntries(keyTurns(stakes, 1, 9));
  expect(scenes).toEqual({ 1: null, 2: 99, 4: 4, 5: 5, 6: 6, 9: null });
});

test('a loss counts once, on the day that it is first told', () => {
  const loss = { turn: 2, type: 'place-lost', subject: 'a', square: 7, status: 'burned' };
  const report = { turn: 4, type: 'report', subject: null, square: null, entries: [loss] };
  const days = (journal) => diarist.stakesIn({ journal, told: 2 }).map(({ turn }) => turn);
  expect([days([report]), days([loss, report])]).toEqual([[4], [2]]);
});

test('axes have round, whole figures', () => {
  expect(ticksOver(0, 1)).toEqual([0, 1]);
  expect(ticksOver(0, 870)).toEqual([0, 200, 400, 600, 800, 1000]);
  expect(ticksOver(12, 12)).toEqual([12]);
});

test('a table leaves out the days on which nothing changed', () => {
  const series = [{ name: 'Men', values: [9, 9, 7, 7, 7] }];
  const { rows } = tableOf({ turnWord: 'Day', turns: [1, 2, 3, 4, 5], series });
  expect(rows.join(' ')).toBe('1,9 3,7 5,7');
});
