import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frontier } from '../../../src/games/warpath';
import { dragged, spanningAll } from '../../../src/games/warpath/view/editor/fit';
import { blank, joined, resize } from '../../../src/games/warpath/view/editor/land';
import { amendPlace, move, remove } from '../../../src/games/warpath/view/editor/pieces';
import { odditiesIn, problemsIn } from '../../../src/games/warpath/view/editor/problems';
import { applyTool, faultInStroke } from '../../../src/games/warpath/view/editor/tools';
import { newBrowser } from '../../files/browser-storage';
import { open } from '../../files/campaigns';

const empty = blank(frontier('3'), { width: 10, height: 10 });
const draw = (scenario, ...strokes) =>
  strokes.reduce((old, [tool, ...stops]) => applyTool(old, tool, stops, null), scenario);
const whole = draw(empty, ['village', 11], ['settlement', 55], ['fort', 28], ['regulars', 38]);

test('a quick stroke is joined up, and a river by its sides', () => {
  expect(joined(empty.ground, [0, 22])).toEqual([0, 11, 22]);
  expect(joined(empty.ground, [0, 22], true)).toEqual([0, 1, 11, 12, 22]);
});

test('rubbing out splits a road', () => {
  expect(draw(empty, ['roads', 0, 4], ['rub', 2]).ground.roads).toEqual([
    [0, 1],
    [3, 4],
  ]);
});

test('says what stops play, and where', () => {
  expect(problemsIn(empty)).toContainEqual({ text: 'There is no fort.' });
  expect(problemsIn(whole)).toEqual([]);
  expect(problemsIn(draw(whole, ['lake', 3, 93]))).toEqual([
    { text: 'Village 1, at B2, is cut off from the entry road.', square: 11 },
  ]);
});

test('a square belongs to one territory', () => {
  const { places } = draw(whole, ['village', 14], ['land', 14, 12]);
  expect(places.filter(({ land }) => land.includes(12)).map(({ id }) => id)).toEqual(['village-2']);
});

const holdersOf = ({ places }, square) =>
  places.filter(({ land }) => land.includes(square)).map(({ id }) => id);

test('a territory goes round another village’s own square', () => {
  const two = draw(whole, ['village', 14], ['land', 14, 10]);
  expect([10, 11, 12].map((square) => holdersOf(two, square))).toEqual([
    ['village-2'],
    ['village-1'],
    ['village-2'],
  ]);
});

test('a village that is placed, moved or cropped onto another’s land takes its own square', () => {
  expect(holdersOf(draw(whole, ['village', 22]), 22)).toEqual(['village-2']);
  const two = draw(whole, ['village', 71]);
  expect(holdersOf(move(two, { list: 'places', index: 3 }, 21), 21)).toEqual(['village-2']);
  const cropped = resize(draw(two, ['land', 11, 41]), { width: 10, height: 5 });
  expect(holdersOf(cropped, 41)).toEqual(['village-2']);
});

test('the entry road is at the edge, and follows it as the map grows', () => {
  expect([44, 18, 4, 90].map((square) => draw(whole, ['entry', square]).entry)).toEqual([
    59, 59, 4, 90,
  ]);
  const east = resize(draw(whole, ['roads', 57, 59]), { width: 12, height: 10 });
  expect([east.entry, east.ground.roads]).toEqual([
    71,
    [
      [67, 68, 69],
      [69, 70, 71],
    ],
  ]);
  const south = resize(draw(whole, ['entry', 94]), { width: 10, height: 12 });
  expect([south.entry, south.ground.roads]).toEqual([114, []]);
});

test.each([
  ['entry', [44], 'E5 is not there'],
  ['land', [77, 78], 'Begin the stroke on a village'],
  ['fort', [55], 'Another place stands at F6'],
  ['roads', [3], 'two squares or more'],
])('the %s tool says why it does nothing at %j', (tool, stops, cause) => {
  expect(applyTool(whole, tool, stops, null)).toEqual(whole);
  expect(faultInStroke(whole, tool, stops, null)).toContain(cause);
  expect(faultInStroke(whole, tool, [11, 1], null)).toBeUndefined();
});

test('a version 1 save, scenario or draft opens whole with what the tools no longer make', async () => {
  const text = readFileSync('test/fixtures/version-1/odd-map.json', 'utf8');
  const old = JSON.parse(text).state.scenario;
  const { play } = await open(text);
  const file = { format: 'warpath-scenario', version: 1, game: 'warpath', scenario: old };
  const { scenario } = await open(JSON.stringify(file));
  await newBrowser({ localStorage: { 'warpath-editor-draft': JSON.stringify(old) } });
  const { readDraft } = await import('../../../src/games/warpath/view/editor/stored-draft');
  for (const opened of [play.state.scenario, scenario, await readDraft()]) {
    expect(opened).toMatchObject({ entry: old.entry, places: old.places, ground: old.ground });
    expect(problemsIn(opened)).toEqual([]);
    expect(odditiesIn(opened).map(({ text: words }) => words)).toEqual([
      'Kekionga, at P4, stands on the land of Roche de Bout.',
      'The entry road, at F12, is not at the edge of the map.',
    ]);
  }
  expect([whole, relief, frontier('3')].flatMap(odditiesIn)).toEqual([]);
});

test('resizing keeps everything where it lay, and loses no piece', () => {
  const scenario = frontier('3');
  expect(resize(resize(scenario, { width: 50, height: 40 }), scenario.ground)).toEqual(scenario);
  expect(resize(whole, { width: 6, height: 6 }).places.map(({ square }) => square)).toEqual([
    7, 35, 17,
  ]);
});

test('removing a fort leaves its force with no home', () => {
  expect(remove(whole, { list: 'places', index: 2 }).forces[0].home).toBeNull();
});

test('a council follows its village’s name, and other fields are kept', () => {
  const renamed = amendPlace({ ...whole, notes: 'kept' }, 0, { name: 'Kuskusky' });
  expect(renamed.places[0].commander).toBe('The council of Kuskusky');
  expect(renamed.notes).toBe('kept');
});

test('a broad brush stops at the edge', () => {
  const { terrain } = applyTool(empty, 'forest', [9], null, 3).ground;
  expect(terrain.slice(0, 3)).toEqual(['........ff', '........ff', '..........']);
});

test('a village carried out of its territory takes it along', () => {
  const carried = (square) => move(whole, { list: 'places', index: 0 }, square).places[0].land;
  expect(carried(12)).toEqual(whole.places[0].land);
  expect(carried(90).toSorted((a, b) => a - b)).toEqual([80, 81, 90, 91]);
});

test('a war party lays siege where it is set on a fort, and marches elsewhere', () => {
  const siege = draw(whole, ['party', 28], ['party', 55]);
  const party = { home: 'village-1', strength: 30, target: 'fort-1' };
  expect(siege.opening.parties).toEqual([{ ...party, square: 28, assaultOn: 3 }]);
  expect(move(siege, { list: 'parties', index: 0 }, 26).opening.parties).toEqual([
    { ...party, square: 26 },
  ]);
  expect(problemsIn(amendPlace(siege, 0, { strength: 30 }))).toEqual([
    { text: 'The war party, at I3: it would leave nobody at Village 1.', square: 28 },
  ]);
});

const relief = JSON.parse(readFileSync('public/scenarios/relief-column.json', 'utf8')).scenario;

test('an opening stays playable when the map grows, or any piece is moved or removed', () => {
  expect(problemsIn(resize(relief, { width: 31, height: 17 }))).toEqual([]);
  const lists = { places: relief.places, forces: relief.forces, parties: relief.opening.parties };
  for (const [list, pieces] of Object.entries(lists)) {
    for (const index of pieces.keys()) {
      expect(problemsIn(remove(relief, { list, index }))).toEqual([]);
      expect(problemsIn(move(relief, { list, index }, relief.entry))).toEqual([]);
    }
  }
});

test('a courier still rides to the same force when an earlier one is removed', () => {
  const two = draw(relief, ['militia', relief.entry]);
  two.opening = { ...two.opening, couriers: [{ ...two.opening.couriers[0], to: 'force-2' }] };
  expect(remove(two, { list: 'forces', index: 0 }).opening.couriers).toEqual(
    relief.opening.couriers,
  );
});

test('the grid is stretched by its corners and slid by its middle', () => {
  const spanned = spanningAll(empty, 'a', { width: 1000, height: 800 });
  const fitted = dragged(dragged(spanned, 'first', 100, 50), 'last', 600, 350);
  expect(fitted.picture).toEqual({ id: 'a', left: 100, top: 50, square: 50 });
  expect(fitted.ground.height).toBe(6);
  expect(dragged(fitted, 'middle', 250, 150).picture).toMatchObject({
    left: 0,
    top: 0,
    square: 50,
  });
  expect(dragged(fitted, 'last', 90, 350)).toBe(fitted);
});

test('clearing the map keeps its picture and nothing that stood on it', () => {
  const pictured = spanningAll(relief, 'a', { width: 1000, height: 800 });
  const cleared = blank(pictured, pictured.ground);
  expect(cleared).toMatchObject({ picture: pictured.picture, places: [], opening: undefined });
  expect(cleared.ground.terrain.join('')).toMatch(/^\.{300}$/);
});
