import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { momentsIn } from '../../src/engine';
import { openSave } from '../../src/files';
import { loadGame } from '../../src/registry/games';
import { essenceOf, open, reopened } from './campaigns';

// Histories in which sightings were put into a list ahead of one that was brought up to date.

const frozen = async (name) => open(readFileSync(`test/fixtures/version-1/${name}.json`));

it('undoes a sighting to the day that it bore', async () => {
  const { play } = await frozen('undo-silent');
  const sighting = () =>
    play.state.seat.known.forces.find(({ commander }) => commander === 'Captain Stroud');
  expect(sighting().seenOn).toBe(10);
  play.undo();
  expect(sighting().seenOn).toBe(7);
  play.redo();
  expect(sighting().seenOn).toBe(10);
});

it('reopens after a change of seat, and undoes it', async () => {
  const { play } = await frozen('before-switch');
  const before = essenceOf(play);
  const logstown = play.state.places.find(({ name }) => name === 'Logstown');
  play.command({ type: 'take-seat', nation: logstown.id, fog: true });
  const again = await reopened(play);
  expect(essenceOf(again)).toEqual(essenceOf(play));
  again.undo();
  expect(essenceOf(again)).toEqual(before);
});

it('opens the backup that version 1 wrote after that change of seat, undo included', async () => {
  const { campaigns } = await frozen('seat-changed-backup');
  const { play } = await openSave(campaigns.at(-1), loadGame);
  const [, before] = momentsIn(play.timeline);
  const { play: original } = await frozen('before-switch');
  expect(play.state.seat).not.toEqual(original.state.seat);
  expect(before.position.state).toEqual(original.timeline.position.state);
});
