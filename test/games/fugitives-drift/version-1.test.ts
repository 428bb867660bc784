import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playOn } from '../../../src/engine';
import { TABLES } from '../../../src/games/fugitives-drift';
import { open } from '../../files/campaigns';

const frozen = (name) => readFileSync(`test/fixtures/version-1/${name}.json`, 'utf8');

test('a version 1 flight has its animals facing the river, and plays to its end', async () => {
  const { play } = await open(frozen('fugitives-drift'));
  const { animals, men, scenario } = play.state;
  const beasts = [...animals, ...men.flatMap(({ mount }) => mount ?? [])];
  expect(new Set(beasts.map(({ facing }) => facing))).toEqual(new Set(['east']));
  expect(scenario.tables).toEqual(TABLES);
  playOn(play);
  expect(play.journal.at(-1).type).toBe('end');
});

test('a version 1 scenario loses Macphail from its printed row, but keeps a player’s words', async () => {
  const file = JSON.parse(frozen('fugitives-drift-scenario').replace('"Hayes"', '"Old Hayes"'));
  const { rows } = (await open(JSON.stringify(file))).scenario.tables['random-fugitive'];
  expect([rows[0].text, rows.at(-1).text]).toEqual(['Old Hayes', 'Vause and Masopha']);
});
