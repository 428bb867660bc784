import { describe, expect, it } from 'vitest';
import { playOn, Refusal } from '../../../../src/engine';
import { Board } from '../board';

/** The result this evening, and why. */
function verdictOn(board) {
  board.play('evening');
  const [end] = board.events('end');
  expect(board.runner.finished).toBe(end !== undefined);
  expect(board.state.result).toBe(end?.result ?? null);
  return end ? `${end.result}: ${end.why.join(', ')}` : 'undecided';
}

function withRisen(...ids) {
  const board = new Board();
  for (const id of ids) board.place(id).risen = true;
  return board;
}

describe('the Nations', () => {
  it.each([
    [['mill', 'ford'], 'undecided'],
    [['mill', 'ford', 'glen'], 'nations: settlements'],
    [['anne'], 'undecided'],
    [['anne', 'bute'], 'nations: forts'],
  ])('burn %j of five settlements and two forts: %s', (lost, verdict) => {
    const board = new Board();
    board.burn(...lost);
    expect(verdictOn(board)).toBe(verdict);
  });

  it('need exactly half of an even number, and count an abandoned place', () => {
    const board = new Board({ without: ['holt'] });
    board.burn('mill');
    board.place('ford').status = 'abandoned';
    expect(verdictOn(board)).toBe('nations: settlements');
  });
});

describe('the Crown, needing two tribes of three', () => {
  it('has not won with one', () => {
    const board = withRisen('oak', 'pine');
    board.burn('oak');
    expect(verdictOn(board)).toBe('undecided');
  });

  it.each([
    [40, 'undecided'],
    [39, 'crown: tribes'],
  ])('burns one and leaves another %i of its 60: %s', (men, verdict) => {
    const board = withRisen('oak', 'pine');
    board.burn('oak');
    board.thin('pine', men);
    expect(verdictOn(board)).toBe(verdict);
  });

  it('must reckon with warriors who are away from home', () => {
    const board = withRisen('oak', 'pine');
    board.burn('pine');
    board.party('E4', 'raid mill');
    expect(verdictOn(board)).toBe('undecided');
  });

  it('need not reckon with incomers from a burned village', () => {
    const board = withRisen('oak', 'pine');
    board.thin('pine', 39);
    board.party('M7', 'return pine', { strength: 45 });
    board.burn('oak');
    board.play('marches');
    expect(board.place('pine').strength).toBe(84);
    expect(verdictOn(board)).toBe('crown: tribes');
  });

  it('scores nothing for a tribe that the cards never made rise, even if provoked', () => {
    const board = withRisen('oak');
    board.place('pine').provoked = true;
    board.nextMorning();
    board.burn('oak', 'pine');
    expect(verdictOn(board)).toBe('undecided');
    expect(board.place('pine').outOfWar).toBe(true);
  });
});

describe('a draw', () => {
  it('comes of both winning on one evening', () => {
    const board = withRisen('oak', 'pine');
    board.burn('oak', 'pine', 'anne', 'bute');
    expect(verdictOn(board)).toBe('draw: forts, tribes');
  });

  it.each([
    [74, [], 'undecided'],
    [75, [], 'draw: winter'],
    [75, ['anne', 'bute'], 'nations: forts'],
  ])('comes with winter: day %i with %j lost, %s', (day, lost, verdict) => {
    const board = new Board();
    board.state.turn = day;
    board.burn(...lost);
    expect(verdictOn(board)).toBe(verdict);
  });
});

describe('playing on', () => {
  function finished() {
    const board = new Board();
    board.burn('anne', 'bute');
    board.play('evening');
    return board;
  }

  it('starts the next day, keeps the result, and does not end again', () => {
    const board = finished();
    board.runner.command({ type: 'play-on' });
    board.runner.advance();
    expect(board.state.turn).toBe(2);
    board.quietUntil(80);
    expect(board.state.result).toBe('nations');
    expect(board.events('end')).toHaveLength(1);
  });

  const becalmed = () => {
    const board = finished();
    for (const id of ['oak', 'pine', 'elm']) board.thin(id, 20);
    return board;
  };

  it('ends again, with the same result, on each evening when nothing more can happen', () => {
    const { runner, state } = becalmed();
    for (const turn of [2, 3]) {
      runner.command({ type: 'play-on' });
      playOn(runner, () => state.turn > turn);
      expect(runner.journal.at(-1)).toMatchObject({ turn, result: 'nations', why: ['peace'] });
    }
  });

  it.each([
    ['a column marches', (board) => board.column('A4', 'scene K4')],
    ['a courier rides', (board) => board.courier('O4', 'anne')],
    ['men are promised', ({ state }) => (state.request = { status: 'granted', arrivesOn: 9 })],
    ['a tribe is provoked', (board) => (board.place('oak').provoked = true)],
    ['a seat is taken', (board) => board.runner.command({ type: 'take-seat', nation: 'oak' })],
  ])('goes on while %s', (_, stir) => {
    const board = becalmed();
    board.runner.command({ type: 'play-on' });
    stir(board);
    board.play('evening');
    expect(board.runner.finished).toBe(false);
  });

  it('is refused before the end', () => {
    expect(() => new Board().runner.command({ type: 'play-on' })).toThrow(Refusal);
  });

  it('stops for good on day 10,000', () => {
    const board = finished();
    board.state.turn = 9_999;
    board.nextDay();
    expect(board.events('end').at(-1)).toMatchObject({ result: 'nations', why: ['limit'] });
    expect(() => board.runner.command({ type: 'play-on' })).toThrow(/limit of 10000 days/);
  });
});
