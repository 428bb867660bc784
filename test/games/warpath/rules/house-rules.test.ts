import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyOf, newGame } from '../../../../src/engine';
import {
  FIGURES,
  OUTCOMES,
  ruleSetSpecOf,
  serviceOf,
  temperOf,
  warpath,
} from '../../../../src/games/warpath';
import { Board } from '../board';
import { playWatched } from '../watch';

function change(runner, edit) {
  const rules = copyOf(ruleSetSpecOf(runner.state.scenario).rulesIn(runner.state.scenario));
  edit(rules);
  runner.command({ type: 'house-rules', rules });
}

const WEATHER = {
  id: 'own-1',
  name: 'Weather',
  when: '',
  die: '2d6',
  source: 'ours',
  rows: [
    { from: 2, to: 9, outcome: 'none', text: 'Fair' },
    { from: 10, to: 12, outcome: 'none', text: 'Rain' },
  ],
};

it('an open question is asked again on the changed table, with any outcome that the game knows', () => {
  const board = new Board();
  board.place('anne').inbox = board.news();
  board.playUntil('message', 'responses');
  change(board.runner, ({ tables }) => (tables.message.rows[0].outcome = 'attack-nearest-village'));
  board.runner.answer({ by: 'hand', roll: 1 });
  expect(board.forces).toEqual(['90 regulars at B2: attack oak']);
});

it.each([
  [({ tables }) => (tables.ghq.rows[1].from = 33), /in “GHQ replies”, no row covers 31/],
  [({ tables }) => (tables.ghq.rows[1].from = 30), /two rows cover 30/],
  [({ figures }) => (figures.winter = 0), /winter.* a whole number from 1/],
  [
    (rules) => (rules.ownTables = [{ table: { ...WEATHER, die: 'd6x' }, isDaily: true }]),
    /“d6x” is not dice/,
  ],
])('refuses rules that cannot be played, and changes nothing: %#', (edit, cause) => {
  const { runner } = new Board();
  const before = copyOf(runner.state);
  expect(() => change(runner, edit)).toThrow(cause);
  expect(runner.state).toEqual(before);
});

it.each([
  ['rash', 56, 'attack oak'],
  ['steady', 61, 'defend ford'],
  ['timid', 31, 'defend ford'],
  ['timid', 20, 'scene mill'],
])('a %s commander who rolls %i: %s', (temper, roll, order) => {
  const board = new Board();
  const fort = board.place('anne');
  expect(temperOf(board.state, fort)).toBeUndefined();
  change(board.runner, ({ houseRules }) => (houseRules.tempers = true));
  const names = Array.from({ length: 30 }, (_, index) => `Colonel ${index}`);
  fort.commander = names.find(
    (commander) => temperOf(board.state, { ...fort, commander }) === temper,
  );
  fort.inbox = board.news();
  board.play('responses', ['message', roll]);
  expect(board.forces).toEqual([`90 regulars at B2: ${order}`]);
  expect(serviceOf(board.state, board.runner.journal, fort, false)).toContain(`a ${temper} man`);
  expect(serviceOf(board.state, board.runner.journal, board.state.forces[0], false)).toContain(
    'Has marched on one message',
  );
});

it('rolls his own table each morning, and by hand', () => {
  const board = new Board();
  board.party('K4', 'raid mill');
  change(board.runner, (rules) => (rules.ownTables = [{ table: WEATHER, isDaily: true }]));
  board.play('raids', ['own-1', 10]);
  board.runner.command({ type: 'roll-table', table: 'own-1', reply: { by: 'hand', roll: 9 } });
  expect(board.events('own-row').map(({ chosen }) => chosen)).toEqual(['Rain', 'Fair']);
});

it('a campaign ends under any outcomes and any figures', () => {
  const property = fc.property(fc.nat(), fc.infiniteStream(fc.nat(999)), (seed, stream) => {
    const pick = (choices) => choices[stream.next().value % choices.length];
    const runner = newGame(warpath, String(seed));
    change(runner, ({ tables, figures, houseRules }) => {
      houseRules.tempers = pick([true, false]);
      for (const table of Object.values(tables)) {
        for (const row of table.rows) row.outcome = pick(OUTCOMES[table.id]);
      }
      for (const [id, { value, least, most }] of Object.entries(FIGURES)) {
        if (id !== 'winter')
          figures[id] = pick([value, value, value, least, Math.min(most, 4 * value)]);
      }
    });
    playWatched(runner, {
      lastDay: 75,
      afterDay: () => expect(warpath.validateState(runner.state)).toBeUndefined(),
    });
    expect(warpath.schemas.state.safeParse(copyOf(runner.state)).error).toBeUndefined();
    expect(runner.journal.at(-1).type).toBe('end');
  });
  fc.assert(property, {
    seed: 1763,
    numRuns: 15 * Number(process.env.HUNT ?? 1),
    endOnFailure: true,
  });
});
