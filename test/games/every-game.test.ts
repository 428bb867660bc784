// What every game in the list owes to the shared code.
import { describe, expect, it } from 'vitest';
import { copyOf, linesOf, playOn } from '../../src/engine';
import { GAMES, loadGame } from '../../src/registry/games';
import { reopened, underWay } from '../files/campaigns';
import PRINTED from '../fixtures/printed-tables.json';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));

const WEATHER = {
  id: 'own-1',
  name: 'Weather',
  when: '',
  die: 'd6',
  source: 'ours',
  rows: [{ from: 1, to: 6, outcome: 'none', text: 'Sleet' }],
};

const rulesOf = ({ game, state }) =>
  copyOf(game.ruleSetSpecOf(state.scenario).rulesIn(state.scenario));

describe.each(games)('$name', (game) => {
  it('has every printed table, with its die and its rows', () => {
    const { tables } = game.generate('printed');
    for (const [id, { die, tops }] of Object.entries(PRINTED[game.id])) {
      const { rows, ...table } = tables[id];
      expect([id, table.die, table.source]).toEqual([id, die.replace(', 0-9', '-1'), 'printed']);
      expect(rows.map(({ to }) => to)).toEqual(tops);
    }
  });

  it('takes a table of the player’s own, each turn and by hand, and tells it', async () => {
    const play = underWay(game, 1);
    const rules = { ...rulesOf(play), ownTables: [{ table: WEATHER, isDaily: true }] };
    play.command({ type: 'house-rules', rules });
    play.command({ type: 'roll-table', table: 'own-1', reply: { by: 'hand', roll: 4 } });
    const kept = await reopened(play);
    playOn(kept, () => kept.state.turn >= play.state.turn + 2);
    const lines = linesOf(kept.journal, game.teller(kept.state, kept.journal));
    const turns = lines.filter(({ text }) => text === 'Weather: “Sleet”.').map(({ turn }) => turn);
    expect(turns).toEqual(expect.arrayContaining([play.state.turn, play.state.turn + 1]));
  });

  it('adds his modifier to a roll on his own table, and keeps rows past the dice', async () => {
    const play = underWay(game, 1);
    const rows = [
      { from: -1, to: 1, outcome: 'none', text: 'Rout' },
      { from: 2, to: 20, outcome: 'none', text: 'Hold' },
    ];
    const ownTables = [{ table: { ...WEATHER, die: 'd8+d12', rows }, isDaily: false }];
    play.command({ type: 'house-rules', rules: { ...rulesOf(play), ownTables } });
    for (const modifier of [-2, -3]) {
      play.command({
        type: 'roll-table',
        table: 'own-1',
        modifier,
        reply: { by: 'hand', roll: 4 },
      });
    }
    const told = (await reopened(play)).journal.filter(({ type }) => type === 'own-row');
    expect(told.map(({ chosen }) => chosen)).toEqual(['Hold', 'Rout']);
  });

  it('refuses house rules with a gap, and changes nothing', () => {
    const play = underWay(game, 1);
    const before = copyOf(play.state);
    const rules = rulesOf(play);
    Object.values(rules.tables)[0].rows.shift();
    expect(() => play.command({ type: 'house-rules', rules })).toThrow('no row covers');
    expect(play.state).toEqual(before);
  });

  it('leaves a link’s seed and game out of its plan', () => {
    expect(game.planIn(`game=${game.id}&seed=7`)).toBe('');
  });
});
