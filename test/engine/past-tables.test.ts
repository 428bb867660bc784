import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { copyOf, playOn, tableOfRoll } from '../../src/engine';
import { GAMES, loadGame } from '../../src/registry/games';
import { begin, open, reopened, underWay } from '../files/campaigns';

function change(play, edit) {
  const rules = copyOf(play.game.ruleSetSpecOf(play.state.scenario).rulesIn(play.state.scenario));
  edit(rules);
  play.command({ type: 'house-rules', rules });
}

function toldBy({ game, state, journal }, roll, turn?) {
  const { scenario: rules } = state;
  const table = tableOfRoll(roll, { ruleSetSpec: game.ruleSetSpecOf(rules), rules, journal, turn });
  return `${table.name}: ${table.rows[roll.row - 1].text}`;
}

const ownTable = (name, text) => ({
  isDaily: false,
  table: {
    id: 'own-1',
    name,
    when: '',
    die: 'd6',
    source: 'ours',
    rows: [{ from: 1, to: 6, outcome: 'none', text }],
  },
});

const ownRolls = (play) => play.journal.filter(({ table }) => table === 'own-1');

function rollOwn(play, name, text) {
  change(play, (rules) => (rules.ownTables = [ownTable(name, text)]));
  play.command({ type: 'roll-table', table: 'own-1', reply: { by: 'hand', roll: 3 } });
}

describe.each(GAMES)('a past roll in $name', ({ id }) => {
  it('is told by its own table, after that is replaced and then removed', async () => {
    const play = underWay(await loadGame(id), 1);
    rollOwn(play, 'Weather', 'Sleet');
    rollOwn(play, 'Omens', 'An owl');
    change(play, (rules) => (rules.ownTables = []));
    const again = await reopened(play);
    const told = ownRolls(again).map((roll) => toldBy(again, roll));
    expect(told).toEqual(['Weather: Sleet', 'Omens: An owl']);
  });
});

describe('a past roll', () => {
  it('keeps its words when a printed table is reworded after the end', () => {
    const play = begin('3');
    playOn(play);
    const roll = play.journal.find(({ table }) => table === 'siege');
    const then = toldBy(play, roll);
    change(play, ({ tables }) => tables.siege.rows.forEach((row) => (row.text = 'Reworded')));
    expect(toldBy(play, roll)).toBe(then);
    expect(toldBy(play, { ...roll })).toMatch(/Reworded$/);
  });

  it('that an order remembers is found within its day', () => {
    const play = begin('3');
    rollOwn(play, 'Weather', 'Sleet');
    change(play, (rules) => (rules.ownTables = [ownTable('Omens', 'An owl')]));
    expect(toldBy(play, { ...ownRolls(play)[0] }, play.state.turn)).toBe('Weather: Sleet');
  });

  it('of a rash or timid commander is told by his own bands', () => {
    const play = begin('3');
    change(play, (rules) => {
      const slots = () => play.game.ruleSetSpecOf(play.state.scenario).slotsOf(rules);
      rules.houseRules.tempers = true;
      for (const [index, { variant, table }] of slots().entries()) {
        const rows = table.rows.map((row) => ({ ...row, text: variant }));
        if (variant) Object.assign(rules, slots()[index].put({ ...table, rows }));
      }
    });
    playOn(play);
    const rolls = play.journal.filter(({ variant }) => variant);
    expect(rolls.length).toBeGreaterThan(0);
    expect(rolls.map((roll) => toldBy(play, roll).split(': ')[1])).toEqual(
      rolls.map(({ variant }) => variant),
    );
  });

  it('in a version 1 save gets its table back from the history', async () => {
    const { play } = await open(readFileSync('test/fixtures/version-1/replaced-table.json'));
    const told = () => ownRolls(play).map((roll) => toldBy(play, roll));
    expect(told()).toEqual(['Weather: Sleet', 'Omens: An owl']);
    play.redo();
    expect(play.state.scenario.ownTables).toEqual([]);
    expect(told()).toEqual(['Weather: Sleet', 'Omens: An owl']);
  });
});
