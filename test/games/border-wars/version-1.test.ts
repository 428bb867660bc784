import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playOn } from '../../../src/engine';
import { TABLES } from '../../../src/games/border-wars';
import { open } from '../../files/campaigns';
import { expectStorable } from '../whole-games';

const frozen = async (name) =>
  (await open(readFileSync(`test/fixtures/version-1/${name}.json`))).play;

it('gives a version 1 campaign the marks of our rows, and plays it on by its own figures', async () => {
  const play = await frozen('border-wars');
  const { tables, figures } = play.state.scenario;
  expect([play.question.id, play.misfit, figures.trenches]).toEqual(['readiness', null, 1.5]);
  expect([tables.diplomacy, tables.readiness]).toEqual([TABLES.diplomacy, TABLES.readiness]);
  playOn(play, () => play.state.turn >= 30);
  expectStorable(play.game, play);
});
