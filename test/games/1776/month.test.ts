import { describe, expect, it } from 'vitest';
import { army, Board, british, force } from './board';

const fort = (at, units = { CA: 5 }) => force('fort', 'garrison', at, { ...units, F: 1 });
const moved = (board) => board.events('chart-move').map(({ to, reason }) => `${to} ${reason}`);

describe('scouting', () => {
  it('counts light troops and raids, and places the army by the British', () => {
    const board = () => {
      const made = new Board(
        army('new-england-5', { CA: 5 }),
        british('norwich', { BR: 19, TMd: 1, I: 1 }),
      );
      made.state.lastRaids = ['new-england-5', 'canada-10'];
      return made;
    };
    expect(board().step('scout', ['scouting', 5]).chores).toEqual([]);
    expect(board().step('scout', ['scouting', 4], ['found-new-england-5', 1]).chores).toEqual([
      'Place 5 Continentals, entrenched, within one hex of Norwich.',
    ]);
  });

  function found(...others) {
    const board = new Board(army('new-england-5', { CA: 5 }, { hasMoved: true }), ...others);
    board.state.lastRaids = ['new-england-5'];
    return board.step('scout', ['scouting', 1], ['found-new-england-5', 1]);
  }

  it('puts an army that has moved in its own fort, unentrenched', () => {
    expect(found(fort('norwich')).army).toMatchObject({
      isInField: false,
      isEntrenched: false,
      units: { CA: 10, F: 1 },
    });
  });

  it('keeps it out of its own fort when the British are present', () => {
    const board = found(fort('norwich'), british('norwich', { BR: 1 }));
    expect(board.chores).toEqual(['Place 5 Continentals within one hex of Norwich.']);
    expect(board.force('fort').units).toEqual({ CA: 5, F: 1 });
  });

  it('finds an army entrenched that has only evaded to the chart', () => {
    const board = new Board(army('norwich', { CA: 5 }), british('norwich', { BR: 20 }));
    board.step('entered', ['evade', 6]).step('scout', ['scouting', 1], ['found-new-england-5', 5]);
    expect(board.chores.at(-1)).toBe('Place 5 Continentals, entrenched, in Fort Western.');
  });
});

describe('contact', () => {
  const board = () =>
    new Board(
      army('new-england-15', { CA: 15, S: 2 }),
      british('boston', { BR: 15 }),
      british('newport', { BR: 15, F: 1 }),
    );

  it('tries a fort first, and is placed in the town that it will fight for', () => {
    const { chores } = board().step('contact', ['battle-raid', 4], ['battle-raid', 2]);
    expect(chores).toEqual(['Place 15 Continentals and 2 supplies in Boston.']);
  });

  it('takes several forts by priority, and all of them before an open town', () => {
    const south = new Board(
      army('south-central-15', { CA: 15 }),
      british('richmond', { BR: 15, F: 1 }),
      british('petersburg', { BR: 15, F: 1 }),
      british('norfolk', { BR: 15 }),
    ).step('contact', ['battle-raid', 6], ['battle-raid', 6], ['battle-raid', 6]);
    expect(south.events('check').map(({ town }) => town)).toEqual([
      'petersburg',
      'richmond',
      'norfolk',
    ]);
  });

  it('counts a fort in a priority town, whoever holds it', () => {
    const made = new Board(
      army('new-england-15', { CA: 15, S: 2 }),
      british('boston', { BR: 15 }),
      british('newport', { BR: 15 }),
      fort('newport'),
    ).step('contact', ['battle-raid', 6], ['battle-raid', 6]);
    expect(made.events('check').map(({ town }) => town)).toEqual(['newport', 'boston']);
  });

  it('stays on the chart for a raid', () => {
    expect(board().step('contact', ['battle-raid', 3], ['raid', 1]).army.at).toBe('new-england-15');
  });

  it('fights the first without a roll in December 1780', () => {
    const last = board();
    last.state.turn = 57;
    expect(last.step('contact').army).toMatchObject({ at: 'newport', isAttacking: true });
  });

  it('asks only once what is within one move, and counts that priority', () => {
    const near = new Board(army('new-england-5', { CA: 5, S: 2 }), british('boston', { BR: 5 }));
    near.state.phase = 'contact';
    near
      .step('contact')
      .step('reach', ['reach', { 'boston norwich': 1 }])
      .step('reach');
    expect(near.step('contact', ['battle-raid', 1]).army).toMatchObject({
      at: 'norwich',
      foe: 'boston',
    });
  });
});

describe('movement on the chart', () => {
  const quebec = british('quebec', { BR: 1 });
  const boston = british('boston', { BR: 15 });
  const norwich = british('norwich', { BR: 30 });

  it('goes up with the strength, and not without', () => {
    const hartford = british('hartford', { BR: 10 });
    const go = (CA) =>
      moved(new Board(army('new-england-10', { CA }), boston, hartford).step('chart-move'));
    expect(go(15)).toEqual(['new-england-15 strong-enough']);
    expect(go(14)).toEqual([]);
    expect(go(9)).toEqual(['new-england-5 too-weak']);
  });

  it('goes where its roll says, having rolled only among the ways to a priority', () => {
    const go = (die) => {
      const board = new Board(army('new-england-5', { CA: 10 }), boston, quebec);
      board.state.scenario = structuredClone(board.state.scenario);
      board.state.scenario.tables['up-new-england-5'].rows = [
        { from: 1, to: 2, outcome: 'new-england-10', text: 'Boston' },
        { from: 3, to: 4, outcome: 'canada-10', text: 'Quebec' },
        { from: 5, to: 6, outcome: 'deep-south-10', text: 'Nobody' },
      ];
      return moved(board.step('chart-move', ['up-new-england-5', die]))[0].split(' ')[0];
    };
    expect([2, 3, 6].map(go)).toEqual(['new-england-10', 'canada-10', 'canada-10']);
  });

  it('is driven up from 5 only where the British have control', () => {
    const go = (...script) =>
      moved(
        new Board(army('new-england-5', { CA: 5 }), boston, norwich).step('chart-move', ...script),
      );
    expect(go(['control', 'yes'])).toEqual(['new-england-10 driven-out']);
    expect(go(['control', 'no'])).toEqual(['new-england-0 overawed']);
  });

  it('goes down when its number is under 1', () => {
    const go = (isWinter) => {
      const board = new Board(army('new-england-15', { CA: 15, S: 1 }), boston);
      board.state.isWinter = isWinter;
      return moved(board.step('chart-move'));
    };
    expect([go(false), go(true)]).toEqual([[], ['new-england-10 overawed']]);
  });

  it('never goes up with no priority above, unless the French fleet is there', () => {
    const board = () => new Board(army('deep-south-10', { CA: 20 }));
    expect(moved(board().step('chart-move'))).toEqual(['deep-south-5 no-priorities']);
    const french = board();
    french.state.frenchFleet = 'deep-south-15';
    expect(moved(french.step('chart-move'))).toEqual(['deep-south-15 strong-enough']);
  });

  it('sends half, rounded down, into another area', () => {
    const board = new Board(army('middle-states-5', { CA: 7, RM: 3, RMd: 1 }), quebec);
    expect(board.step('chart-move').state.forces).toMatchObject([
      { at: 'middle-states-5', units: { CA: 4, RM: 1, RMd: 1 } },
      { at: 'quebec' },
      { role: 'army', at: 'canada-10', cameFrom: 'middle-states', units: { CA: 3, RM: 2 } },
    ]);
  });

  it('destroys its fort before leaving 15', () => {
    const board = new Board(army('deep-south-15', { CA: 5 }), fort('savannah')).step('chart-move');
    expect(board.state.forces.map(({ at, units }) => [at, units])).toEqual([
      ['deep-south-10', { CA: 10 }],
    ]);
  });

  it('builds a fort before leaving 10 or 5, if it has the means', () => {
    const go = (at, units) => new Board(army(at, units)).step('chart-move');
    const board = go('deep-south-10', { CA: 1, RM: 6, A: 2, S: 3 });
    expect(board.chores).toEqual([
      'Place 5 rebel militia, 1 supply, 1 artillery and 1 fort in Camden.',
    ]);
    expect(board.army.units).toEqual({ CA: 1, RM: 1, S: 1 });
    expect(go('deep-south-5', { FR: 6, A: 1, S: 1 }).chores).toEqual([
      'Place 5 French regulars and 1 fort in Ninety-Six.',
    ]);
    for (const units of [
      { RM: 6, A: 1, S: 1 },
      { CA: 5, A: 1, S: 1 },
      { CA: 6, S: 1 },
      { CA: 6, A: 1 },
    ]) {
      expect(go('deep-south-5', units).chores).toEqual([]);
    }
  });

  it('destroys a fort though the British are at it, and builds one beside another', () => {
    const besieged = new Board(
      army('deep-south-15', { CA: 5 }),
      fort('savannah'),
      british('savannah', { BR: 1 }),
    );
    expect(besieged.step('chart-move').chores[0]).toContain('Remove the fort at Savannah');
    const second = new Board(army('deep-south-10', { CA: 6, A: 1, S: 1 }), fort('camden'));
    expect(second.step('chart-move').chores).toEqual([
      'Place 5 Continentals and 1 fort in Augusta.',
    ]);
  });

  it('moves a detachment one location toward its army', () => {
    const board = new Board(
      army('deep-south-5', { CA: 5 }),
      force('part', 'detachment', 'deep-south-15', { RM: 2 }),
    );
    board.run({ step: 'follow', force: 'part' });
    expect(board.force('part').at).toBe('deep-south-10');
    board.run({ step: 'follow', force: 'part' });
    expect(board.state.forces).toMatchObject([{ units: { CA: 5, RM: 2 } }]);
  });
});

describe('movement on the board', () => {
  function board() {
    const made = new Board(
      army('norwich', { CA: 5, S: 2 }),
      british('hartford', { BR: 5 }),
      british('newport', { BR: 5 }),
    );
    made.state.reach = { 'hartford norwich': true, 'newport norwich': true };
    return made;
  }

  it('is sought in Canada by the area from which it marched', () => {
    const north = new Board(army('ticonderoga', { CA: 5, S: 2 }), british('montreal', { BR: 5 }));
    north.state.reach = { 'montreal ticonderoga': true };
    expect(north.step('board-move', ['battle', 1]).army.cameFrom).toBe('middle-states');
  });

  it('checks each priority, its own town too, and marches on the first that passes', () => {
    expect(
      board().step('board-move', ['battle', 4], ['battle', 4], ['battle', 3]).army,
    ).toMatchObject({
      at: 'newport',
      isAttacking: true,
    });
  });

  it('goes no farther than one move', () => {
    const far = new Board(army('norwich', { CA: 5, S: 2 }), british('albany', { BR: 5 }));
    far.state.reach = { 'norwich springfield': true, 'albany springfield': true };
    expect(far.step('board-move', ['battle', 1]).army).toMatchObject({
      at: 'springfield',
      isAttacking: false,
    });
  });

  it('asks the way to British who threaten its priority from a town that is none', () => {
    const near = new Board(army('constitution', { CA: 5, S: 2 }), british('easton', { BR: 5 }));
    near.state.phase = 'contact';
    near.step(
      'reach',
      ['reach', { 'constitution new-york': 1 }],
      ['reach', { 'easton new-york': 1 }],
      ['reach', { 'constitution easton': 1 }],
    );
    expect(near.step('board-move', ['battle', 1]).army).toMatchObject({ foe: 'easton' });
  });

  it('evades to the chart if all fail, and moves there', () => {
    const { army: failed } = board().step(
      'board-move',
      ['battle', 4],
      ['battle', 4],
      ['battle', 4],
    );
    expect(failed.at).toBe('new-england-5');
    const weak = new Board(army('hartford', { CA: 5 })).step('board-move');
    expect(moved(weak)).toEqual(['new-england-5 too-weak']);
  });
});
