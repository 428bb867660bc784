import { expect, test } from 'vitest';
import { frontier } from '../../../src/games/warpath/scenarios/frontier';
import { blank, joined, resize } from '../../../src/games/warpath/view/editor/land';
import { amendPlace, remove } from '../../../src/games/warpath/view/editor/pieces';
import { problemsIn } from '../../../src/games/warpath/view/editor/problems';
import { applyTool } from '../../../src/games/warpath/view/editor/tools';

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
