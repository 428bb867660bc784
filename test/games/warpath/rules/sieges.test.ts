import { describe, expect, it } from 'vitest';
import {
  Board,
  COLUMN_RESTS,
  CROWN_WINS,
  NATIONS_WIN,
  NEIGHBOURS_STAND_TO,
  NOTHING_FOUND,
  PARTY_GOES_HOME,
  RUMOUR,
} from '../board';
import { besiege } from '../scenes';

describe('the siege of a settlement', () => {
  it.each([
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 5],
  ])('begun on day 1 with a %i ends in an assault on day %i', (roll, day) => {
    const board = new Board();
    board.party('I2', 'raid mill');
    board.play('marches', ['siege', roll], NEIGHBOURS_STAND_TO);
    board.state.couriers = [];
    board.quietUntil(day - 1);
    expect(board.forces).toEqual(['30 warriors at H2: besiege mill']);

    board.nextDay(NATIONS_WIN, PARTY_GOES_HOME);
    expect(board.place('mill')).toMatchObject({ status: 'burned', siege: null, strength: 0 });
  });

  it('is over when the assault fails, and the garrison rolls no reaction', () => {
    const board = new Board();
    besiege(board, 'mill', 0);
    board.play('assaults', CROWN_WINS, PARTY_GOES_HOME);
    expect(board.place('mill')).toMatchObject({ status: 'standing', siege: null, strength: 54 });
    expect(board.forces).toEqual(['22 warriors at I2: return oak']);
  });

  it('drives the people of a burned place toward the nearest fort', () => {
    const board = new Board();
    besiege(board, 'glen', 0);
    board.play('assaults', NATIONS_WIN, PARTY_GOES_HOME);
    expect(board.forces).toEqual([
      '27 warriors at H9: return oak',
      '45 refugees at G9: refuge bute',
    ]);
  });

  it('is no siege, but an assault with no spotting, if a column is in the place', () => {
    const board = new Board();
    board.party('I2', 'raid mill');
    const column = board.column('H2');
    board.play('marches', NEIGHBOURS_STAND_TO, CROWN_WINS, PARTY_GOES_HOME, COLUMN_RESTS);
    expect(board.events('fight')).toMatchObject([{ crown: { bodies: ['mill', column.id] } }]);
    expect(board.couriers).toEqual([`H5 to ${column.id}`]);
  });

  it.each(['regulars', 'militia'])('ends in an assault as soon as %s arrive', (kind) => {
    const board = new Board();
    besiege(board, 'mill', 4);
    board.put(kind, 'G2', 'scene H2');
    board.play('marches', CROWN_WINS, PARTY_GOES_HOME, COLUMN_RESTS, NOTHING_FOUND);
    expect(board.place('mill').siege).toBeNull();
    expect(board.events('fight')).toMatchObject([{ turn: 1, place: 'mill', crown: { men: 90 } }]);
  });

  it('ends in an assault that day if a column is there by any other means', () => {
    const board = new Board();
    besiege(board, 'mill', 4);
    board.column('H2');
    board.play('assaults', CROWN_WINS, PARTY_GOES_HOME, COLUMN_RESTS);
    expect(board.place('mill').siege).toBeNull();
  });

  it('is joined by a second party, with no new roll or alarm', () => {
    const board = new Board();
    besiege(board, 'mill', 1);
    board.party('I2', 'raid mill', { home: 'pine' });
    board.play('marches');
    board.nextDay(NATIONS_WIN, PARTY_GOES_HOME, PARTY_GOES_HOME);
    expect(board.events('fight')).toMatchObject([{ nations: { men: 60 } }]);
  });

  it('is not laid by a party that is only passing', () => {
    const board = new Board();
    board.party('I2', 'raid anne');
    board.play('marches');
    expect(board.forces).toEqual(['30 warriors at F2: raid anne']);
    expect(board.place('mill').siege).toBeNull();
  });
});

describe('the siege of a fort', () => {
  function besiegeAnne(...script) {
    const board = new Board();
    board.column('B11');
    board.column('K4');
    board.party('C2', 'raid anne');
    board.play('marches', ...script);
    return board;
  }

  it('sends couriers through the besiegers, to the nearest column and to GHQ', () => {
    const board = besiegeAnne(['courier', 51], ['courier', 51]);
    expect(board.couriers).toEqual(['B2 to force-1', 'B2 to ghq']);
  });

  it('sends to the other fort when no column is out', () => {
    const board = new Board();
    board.party('C2', 'raid anne');
    board.play('marches', ['courier', 51], ['courier', 50]);
    board.nextDay();
    board.nextDay(RUMOUR);
    expect(board.events('delivered')).toMatchObject([{ to: 'bute' }]);
  });

  it('lasts five days, and the garrison of a burned fort becomes a column', () => {
    const board = besiegeAnne(['courier', 50], ['courier', 50]);
    board.quietUntil(5);
    board.nextDay(NATIONS_WIN, PARTY_GOES_HOME);
    expect(board.place('anne').status).toBe('burned');
    expect(board.forces).toContain('165 regulars at B3: return bute');
  });

  it('brings on no new deal', () => {
    const board = new Board();
    besiege(board, 'anne', 0);
    board.play('assaults', CROWN_WINS, ['after-raid', 1]);
    board.nextMorning();
    expect(board.forces).toHaveLength(1);
  });
});
