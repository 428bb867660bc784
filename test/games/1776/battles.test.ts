import { describe, expect, it } from 'vitest';
import { army, Board, british, force } from './board';

describe('a battle', () => {
  const engaged = (CA = 9, BR = 6) =>
    new Board(army('albany', { CA, S: 2 }), british('albany', { BR, A: 1 }));
  const round = (losses, table = 'tactics-better') => [
    ['british-card', 'stand'],
    [table, 1],
    ['losses', losses],
  ];

  it('goes on by a battle check, made again only after a round that lowers the number', () => {
    const board = engaged().step(
      'round',
      ...round({}),
      ['battle', 4],
      ...round({}),
      ...round({ 'american-CA': 1 }),
      ['battle', 3],
      ...round({ over: 1 }, 'tactics-even'),
    );
    expect(board.events('cards')).toHaveLength(4);
  });

  it.each(['army', 'garrison'])('ends when the %s fails that check, with no evade roll', (role) => {
    const board = new Board(
      force('army', role, 'albany', { CA: 9, S: 2, F: 1 }),
      british('albany', { BR: 6 }),
    ).step('round', ...round({}), ['battle', 5]);
    expect([board.army.at, board.events('broken-off').length]).toEqual(['albany', 1]);
  });

  it('goes on by the check with which the defenders began it', () => {
    const board = engaged().step(
      'british-attack',
      ['british-attack', 'hold'],
      ['battle', 4],
      ...round({}),
      ...round({ over: 1 }),
    );
    expect(board.events('check')).toHaveLength(1);
  });

  it('ends when a round leaves the army at 1:4, whether or not it gets away', () => {
    const after = (die) =>
      engaged().step('round', ...round({ 'american-CA': 8 }), ['evade', die]).army.at;
    expect([after(1), after(2)]).toEqual(['albany', 'middle-states-10']);
  });

  it('lets a garrison play Withdraw, into its fort', () => {
    const board = new Board(
      force('army', 'garrison', 'albany', { CA: 6, S: 2, F: 1 }),
      british('albany', { BR: 6 }),
    ).step('round', ['british-card', 'frontal'], ['tactics-even', 6], ['losses', {}]);
    expect(board.events('cards')).toMatchObject([{ american: 'withdraw' }]);
    expect([board.army.at, board.events('broken-off').length]).toEqual(['albany', 1]);
  });

  it('lets both sides leave as they said, though the other is wiped out', () => {
    const won = engaged(6).step(
      'round',
      ['british-card', 'frontal'],
      ['tactics-even', 6],
      ['losses', { 'british-BR': 6 }],
    );
    expect(won.army).toMatchObject({ at: 'middle-states-10', units: { A: 1 } });
    const lost = engaged().step('round', ...round({ 'american-CA': 9, retreat: 1 }));
    expect(lost.force('albany').isInField).toBe(true);
  });

  it('offers the garrison that an army leaves as it gets away at 1:4', () => {
    const board = new Board(army('albany', { CA: 2, S: 2, F: 1 }), british('albany', { BR: 8 }));
    board.state.phase = 'british-combat';
    board.step('round', ['evade', 6], ['british-attack', 'hold']);
    expect(board.events('check').at(-1).who.role).toBe('garrison');
  });

  it('takes light troops off the evade roll as a modifier, and marks the roll at 1:4 as ours', () => {
    const entered = (CA, ...script) =>
      new Board(army('albany', { CA, S: 2 }), british('albany', { BR: 10, TMd: 1 }))
        .step('entered', ...script)
        .events('roll')
        .at(-1);
    const even = entered(11, ['battle-evade', 4], ['evade', 5]);
    expect(even).toMatchObject({ roll: 5, modifier: -2, outcome: 'caught' });
    expect([even.variant, entered(2, ['evade', 4]).variant]).toEqual([undefined, 'outnumbered']);
  });

  it('takes an army that withdraws to the chart', () => {
    const board = engaged(6).step(
      'round',
      ['british-card', 'frontal'],
      ['tactics-even', 6],
      ['losses', {}],
    );
    expect(board.army.at).toBe('middle-states-10');
  });

  it('asks for no card if an army at 1:4 gets away, and draws at 1:3 if it is caught', () => {
    expect(engaged(2, 8).step('round', ['evade', 2]).army.at).toBe('middle-states-10');
    const caught = engaged(2, 8).step('round', ['evade', 1], ...round({ over: 1 }, 'tactics-weak'));
    expect(caught.events('cards')).toMatchObject([{ american: 'recon' }]);
  });

  it('eliminates the British at 6:1, and takes their guns', () => {
    expect(engaged(12, 2).step('round').state.forces).toMatchObject([{ units: { CA: 12, A: 1 } }]);
  });

  it('is started by defenders only on a battle check', () => {
    expect(
      engaged().step('british-attack', ['british-attack', 'hold'], ['battle', 5]).events('cards'),
    ).toEqual([]);
    const board = engaged().step(
      'british-attack',
      ['british-attack', 'hold'],
      ['battle', 4],
      ...round({ over: 1 }),
    );
    expect(board.events('cards')).toHaveLength(1);
  });

  it('refuses more losses than there are men', () => {
    expect(() => engaged().step('round', ...round({ 'british-BR': 7 }))).toThrow('from 0 to 6');
  });

  it('checks at once when the British enter the hex, and leaves a garrison behind', () => {
    const board = new Board(army('albany', { CA: 12, S: 2, F: 1 }), british('new-york', { BR: 9 }));
    board.state.queue = [{ step: 'british-move' }];
    board.runner.advance();
    board.runner.command({
      type: 'move',
      force: 'new-york',
      to: 'albany',
      units: { BR: 9 },
      isInField: false,
      isByBateau: false,
    });
    for (const roll of [4, 4]) board.runner.answer({ by: 'hand', roll });
    expect(board.chores).toEqual(['Take 7 Continentals and 2 supplies off the board at Albany.']);
    expect(board.state.queue).toEqual([{ step: 'british-move' }]);
  });
});

describe('an empty British fort', () => {
  const empty = british('hartford', { F: 1, S: 1 });
  const taken = 'Give the Americans what they have captured at Hartford: 1 supply and 1 fort.';

  it('goes to an army that is placed on it, and shelters no British who attack', () => {
    const board = new Board(
      army('new-england-10', { CA: 10, S: 2 }),
      empty,
      british('boston', { BR: 10, A: 2 }),
    );
    board.state.lastRaids = ['new-england-10'];
    board.step('scout', ['scouting', 1], ['found-new-england-10', 1]);
    expect(board.chores.at(-1)).toBe(taken);
    board.state.queue = [{ step: 'british-move' }];
    board.runner.command({ type: 'move', force: 'boston', to: 'army', units: { BR: 10, A: 2 } });
    board.step('entered', ['battle-evade', 1]);
    expect(board.events('check')[0].modifiers).toEqual([{ name: 'entrenched', value: 1 }]);
  });

  it('goes to the army in its hex when the British march off', () => {
    const board = new Board(
      army('hartford', { CA: 5 }),
      british('hartford', { BR: 5, S: 1, F: 1 }),
    );
    board.runner.command({
      type: 'move',
      force: 'hartford',
      to: 'boston',
      isInField: false,
      units: { BR: 5 },
    });
    expect(board.chores).toEqual([taken]);
  });
});
