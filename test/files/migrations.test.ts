import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { momentsIn } from '../../src/engine';
import { openFile } from '../../src/files';
import { loadGame } from '../../src/registry/games';

// A made-up change of format, carried through the real opening path to version 1's frozen files.

const frozen = (name) => readFileSync(`test/fixtures/version-1/${name}.json`);

/** Each game with these converters run after its own. */
const loaderWith = (convertersOf) => async (id) => {
  const game = await loadGame(id);
  const own = await game.migrations?.();
  const { holds, convert = {} } = own?.[1] ?? {};
  const added = Object.entries(convertersOf(id)).map(([shape, converter]) => [
    shape,
    (old) => converter(convert[shape]?.(old) ?? old),
  ]);
  const step = { holds, convert: { ...convert, ...Object.fromEntries(added) } };
  return { ...game, migrations: async () => ({ ...own, 1: step }) };
};

const LATER = 5000;
const byHand = (answer) => (answer.type === 'roll' ? { ...answer, by: 'hand' } : answer);

const marking = loaderWith((id) => ({
  scenario: (old) => ({ ...old, title: `${old.title} † ${id}` }),
  force: (old) => ({ ...old, commander: `${old.commander} †` }),
  entry: (old) => ('turn' in old ? { ...old, turn: old.turn + LATER } : byHand(old)),
}));

function* objectsIn(value, path = '') {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) yield [path, value];
  for (const [key, held] of Object.entries(value)) {
    if (key !== 'ground') yield* objectsIn(held, Array.isArray(value) ? path : `${path}.${key}`);
  }
}

/** Where the copies of each shape stand in a campaign, and which of them were left unmarked. */
function survey({ timeline }) {
  const { prelude, records } = timeline;
  const journal = [...prelude, ...records.flatMap(({ events }) => events)];
  const positions = [...momentsIn(timeline)].map(({ position }) => position);
  const [found, missed] = [new Set(), new Set()];
  for (const [path, object] of objectsIn([{ journal }, ...positions])) {
    let isMarked;
    if (path.endsWith('.scenario')) isMarked = object.title.includes('†');
    else if (object.commander && object.id?.startsWith('force-'))
      isMarked = object.commander.endsWith('†');
    else if (object.type && 'turn' in object) isMarked = object.turn >= LATER;
    else if (object.type === 'roll') isMarked = object.by !== 'app';
    else continue;
    (isMarked ? found : missed).add(path.slice(1));
  }
  return { found: [...found], missed: [...missed] };
}

describe('a migration', () => {
  it.each([
    ['undone', ['state.scenario', 'state.forces', 'journal']],
    ['encounter', ['pending']],
    ['seated', ['state.seat.known.forces']],
    ['report', ['state.seat.packets.entries', 'journal.entries']],
    ['nation', ['state.seat.packets.sightings.forces', 'state.seat.unsent']],
    ['skirmish', ['child.state.scenario', 'child.journal']],
    ['border-wars', ['state.scenario', 'journal']],
  ])('reaches every copy of a shape in every moment of “%s”', async (name, paths) => {
    const { play } = await openFile(frozen(name), marking);
    const { found, missed } = survey(play);
    expect(missed).toEqual([]);
    expect(found).toEqual(expect.arrayContaining(paths));
    expect([play.question.id, play.misfit]).toEqual([JSON.parse(frozen(name)).waiting, null]);
  });

  it('converts a child as the game that it is', async () => {
    const { play } = await openFile(frozen('skirmish'), marking);
    expect(play.state.scenario.title).toMatch(/^[^†]+† warpath$/);
    expect(play.child.state.scenario.title).toMatch(/^[^†]+† ambush$/);
  });

  it('converts a scenario file, and leaves a file of the present version alone', async () => {
    expect((await openFile(frozen('scenario'), marking)).scenario.title).toMatch(/† warpath$/);
    const present = readFileSync('public/scenarios/relief-column.json');
    expect((await openFile(present, marking)).scenario.title).not.toContain('†');
  });

  it('that damages only the middle of a history is refused, and says where', async () => {
    const damaging = loaderWith(() => ({
      state: (old) => (old.turn === 3 ? { ...old, forces: null } : old),
    }));
    await expect(openFile(frozen('finished'), damaging)).rejects.toThrow(
      /could not be converted. At history.records\[\d+\].*state\.forces/,
    );
  });
});

it('keeps the 666 sides of a d666 from version 1, in play and in the tables that were replaced', async () => {
  const own = /("id":"own-1","name":"\w+","when":"","die":)"d6"(.*?"to":)6/g;
  const text = String(frozen('replaced-table')).replace(own, '$1"d666"$2 666');
  const { play } = await openFile(text, loadGame);
  const replaced = play.journal.flatMap((entry) => entry.replaced ?? []);
  const tables = [
    play.state.scenario.ownTables[0].table,
    replaced.find(({ id }) => id === 'own-1'),
  ];
  expect(tables.map(({ name, die }) => `${name} ${die}`)).toEqual(['Omens 1d666', 'Weather 1d666']);
});
