import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playOn } from '../../../src/engine';
import { TABLES } from '../../../src/games/1776';
import { open } from '../../files/campaigns';
import { expectStorable } from '../whole-games';

const frozen = async (name) =>
  (await open(readFileSync(`test/fixtures/version-1/${name}.json`))).play;

it('drops the battle that version 1 asked at a fort with no British, and plays on', async () => {
  const play = await frozen('1776-no-foe');
  expect([play.state.turn, play.misfit?.isByCommand]).toEqual([2, false]);
  expect(play.state.scenario.tables.raid).toEqual(TABLES.raid);
  const told = play.journal.length;
  playOn(play, () => play.state.turn === 3);
  const atNorwich = play.journal.slice(told).filter(({ subject }) => subject === 'force-13');
  expect(atNorwich).toEqual([]);
  expectStorable(play.game, play);
});
