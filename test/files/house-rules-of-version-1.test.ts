import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playOn } from '../../src/engine';
import { GAMES } from '../../src/registry/games';
import { open, reopened } from './campaigns';
import { corrected } from './corrected';

const frozen = (name) => JSON.parse(readFileSync(`test/fixtures/version-1/${name}.json`, 'utf8'));

// In each, the player changed every figure and switch, and every table's words and bands, in turn 2.
describe.each(GAMES)('a $name campaign under house rules', ({ id }) => {
  const file = frozen(`${id}-house-rules`);

  it('keeps them all, through undo and a new save', async () => {
    const { play } = await open(JSON.stringify(file));
    const own = corrected(file.state.scenario);
    expect([play.question.id, play.misfit]).toEqual([file.waiting, null]);
    expect(play.state.scenario).toMatchObject(own);

    while (play.canUndo) play.undo();
    expect(JSON.stringify(play.state.scenario)).not.toContain('Mine: ');
    while (play.canRedo) play.redo();
    playOn(play, () => play.state.turn > file.state.turn);
    expect((await reopened(play)).state.scenario).toMatchObject(own);
  });
});

it.each([
  ['Britannia, AD 60', 150, 0],
  ['Britannia, AD 60', 30, 30],
  ['My own frontier', 150, 150],
  ['My own frontier', 0, 1],
])('“%s”, with %i militia kept, opens with %i', async (title, militiaKept, kept) => {
  const file = frozen('scenario');
  file.scenario.title = title;
  file.scenario.figures.militiaKept = militiaKept;
  expect((await open(JSON.stringify(file))).scenario.figures.militiaKept).toBe(kept);
});

it('a temper’s table keeps its flat d88', async () => {
  const file = frozen('warpath-house-rules');
  const { scenario } = file.state;
  const { message } = scenario.temperTables.rash;
  Object.assign(message, { die: 'd88', rows: [{ ...message.rows[0], from: 1, to: 88 }] });
  const opened = await open(JSON.stringify({ ...frozen('scenario'), scenario }));
  expect(opened.scenario.temperTables.rash.message).toEqual({ ...message, die: '1d88' });
});
