import { describe, expect, it } from 'vitest';
import { newGame, playOn, Random, Runner } from '../../../src/engine';
import { playRuns } from '../../../src/forecast/runs';
import { warpath } from '../../../src/games/warpath';
import { seatView } from '../views';
import { chronicleOf, expectStorable, refusalOf, seeds } from '../whole-games';
import { SeatedBoard } from './seated';
import { expectWhole, Whims } from './whims';

const seat = (id, nation) => ({ type: 'take-seat', seat: id, nation, fog: true });
const PLAYER = seat(undefined, null);

function seatedAt(seed, ...commands) {
  const runner = newGame(warpath, seed);
  for (const command of commands) runner.command(command);
  return runner;
}

const forcesOn = ({ state }) => state.forces.map(({ kind }) => kind);

/** Every question that is put, with the app answering. */
function questionsUntil(runner, day) {
  const asked = [];
  while (!runner.finished && runner.state.turn <= day) {
    runner.advance();
    while (runner.question) {
      asked.push(runner.question);
      runner.answer({ by: 'app' });
    }
  }
  return asked;
}

describe('a seat', () => {
  it.each(seeds(1, 5))('has the same news with no journal: seed %s', (seed) => {
    const played = (run) => {
      const stops = [];
      const frame = (state, question) => {
        if (question.id === 'news') stops.push(state.turn);
        return warpath.rules.seating.frame(state, question);
      };
      const rules = { ...warpath.rules, seating: { ...warpath.rules.seating, frame } };
      return { turns: run({ ...warpath, rules }, seatedAt(seed, PLAYER).position), stops };
    };
    const inForecast = played((game, start) => playRuns(game, start, seed, 0, 1)[0].turns);
    const inPlay = played((game, start) => {
      start.state.dice = Random.fromSeed(`forecast ${seed} 0`).state;
      playOn(new Runner(game.rules, start));
      return start.state.turn;
    });
    expect(inPlay.stops.length).toBeGreaterThan(3);
    expect(inForecast).toEqual(inPlay);
  });
});

describe('seats besides the player’s', () => {
  it('each have their own councils, which the player is not shown', () => {
    const runner = seatedAt('3', PLAYER, seat('east', 'village-1'), seat('west', 'village-2'));
    const councils = questionsUntil(runner, 1).filter(({ id }) => id === 'morning');
    expect(councils.map((one) => [one.seat, one.subject, !!one.isHidden])).toEqual([
      [undefined, 'fort-1', false],
      ['east', 'village-1', true],
      ['west', 'village-2', true],
    ]);
  });

  it('each know only what they have seen', () => {
    const runner = seatedAt('3', PLAYER, seat('east', 'village-1'));
    const directive = { deed: 'attack', target: 'settlement-1' };
    runner.command({ type: 'order', seat: 'east', to: 'village-1', directive });
    expect(forcesOn(seatView(warpath, runner, 'east'))).toEqual(['warriors']);
    expect(forcesOn(seatView(warpath, runner))).not.toContain('warriors');
    expect(JSON.stringify(seatView(warpath, runner))).not.toContain('"east"');
    expect(seatView(warpath, runner, 'east').journal).toEqual([]);
    expect(() => seatView(warpath, runner, 'north')).toThrow('no seat “north”');
  });

  it('command only their own', () => {
    const runner = seatedAt('3', PLAYER, seat('east', 'village-1'));
    const order = (to) => ({
      type: 'order',
      seat: 'east',
      to,
      directive: { deed: 'hold', target: null },
    });
    for (const to of ['fort-1', 'village-2']) {
      expect(() => runner.command(order(to))).toThrow('not yours to command');
    }
  });

  it('are refused a seat that is taken, and any past the limit', () => {
    const runner = newGame(warpath, '3', warpath.generate('3', 'width=60&height=45&villages=22'));
    runner.command(PLAYER);
    expect(() => runner.command(seat('rival', null))).toThrow('That seat is taken');
    expect(() => runner.command({ ...seat('rival', 'village-1'), fog: false })).toThrow(
      'out of the fog',
    );
    expect(() => runner.command(seat('', 'village-1'))).toThrow('from 1 to 60 characters');
    for (let nth = 1; nth <= 20; nth++) runner.command(seat(`seat ${nth}`, `village-${nth}`));
    expect(() => runner.command(seat('one more', 'village-21'))).toThrow('at most 20');
    expectStorable(warpath, runner);
  });

  it('keep the cards from making their villages rise, until they are left', () => {
    const runner = seatedAt('3', seat('east', 'village-1'));
    const dealtIn = (day) =>
      questionsUntil(runner, day).flatMap((one) => (one.id === 'rising' ? one.among : []));
    expect(dealtIn(1)).toEqual(expect.arrayContaining(['village-2']));
    expect(dealtIn(20)).not.toContain('village-1');
    runner.command({ type: 'leave-seat', seat: 'east' });
    expect(runner.state).not.toHaveProperty('otherSeats');
    expect(dealtIn(60)).toContain('village-1');
  });

  it('are not told of in the chronicle as if they were the player', () => {
    const runner = seatedAt('3', seat('crown', null));
    playOn(runner);
    expect(runner.journal.some(({ type }) => type === 'report')).toBe(true);
    expect(chronicleOf(warpath, runner).filter((line) => /\byou(r)?\b/i.test(line))).toEqual([]);
  });

  it('are refused in a save if two sit in one place, or one has no id', () => {
    const { state } = seatedAt('3', PLAYER, seat('east', 'village-1'), seat('west', 'village-2'));
    const faultWith = (change) => {
      const [east, west] = state.otherSeats;
      return warpath.validateState({ ...state, otherSeats: [east, { ...west, ...change }] })
        ?.message;
    };
    expect([{}, { id: 'east' }, { id: undefined }, { nation: 'village-1' }].map(faultWith)).toEqual(
      [
        undefined,
        'two seats have that id',
        'every seat but the player’s has an id',
        'that seat is taken twice',
      ],
    );
  });

  it.each(seeds(1, 40))('play a whole war on both sides, under any orders: seed %s', (seed) => {
    const runner = seatedAt(seed, PLAYER, seat('east', 'village-1'), seat('west', 'village-2'));
    const whims = new Whims(seed);
    const reports = new Set();
    while (!runner.finished) {
      runner.advance();
      if (runner.question?.kind === 'choice' && whims.oneIn(3)) {
        const { seat: id } = runner.question;
        const order = whims.order(seatView(warpath, runner, id).state);
        if (order.type !== 'options') refusalOf(() => runner.command({ ...order, seat: id }));
      }
      while (runner.question) runner.answer(whims.reply(runner.question));
      if (runner.state.queue[0]?.step === 'dawn') expectWhole(runner.state);
    }
    for (const entry of runner.journal) if (entry.type === 'report') reports.add(entry.seat);
    expect(reports).toEqual(new Set([undefined, 'east', 'west']));
    expectStorable(warpath, runner);
    expect(seatView(warpath, runner).journal.filter((entry) => entry.seat)).toEqual([]);
  });
});

describe('on the test frontier', () => {
  const sitAll = (board, ...commands) =>
    commands.forEach((command) => board.runner.command(command));
  const knownTo = (board, id) =>
    seatView(warpath, board.runner, id).state.forces.map((force) => force.id);

  it('a party in sight of two nations’ seats goes by its own nation’s map', () => {
    const board = new SeatedBoard();
    const party = board.party('J4', 'wait', { home: 'oak' });
    board.party('J4', 'wait', { home: 'elm' });
    const column = board.column('B9');
    sitAll(board, seat('elm', 'elm'), seat('oak', 'oak'));
    const { known } = board.state.otherSeats[1];
    known.forces.push({ ...column, seenOn: board.state.turn });
    const directive = { deed: 'pursue', target: column.id };
    board.state.otherSeats[1].with = party.id;
    board.runner.command({ type: 'order', seat: 'oak', to: party.id, directive });
    expect(knownTo(board, 'elm')).not.toContain(column.id);
    expect(party.order).toMatchObject({ kind: 'hunt', target: column.id });
  });

  it('an order that fails under an enemy’s eyes is no news to him', () => {
    const board = new SeatedBoard();
    const column = board.column('J4');
    sitAll(board, PLAYER, seat('oak', 'oak'));
    const { state } = board;
    const [enemy] = state.otherSeats;
    const { square } = board.place('oak');
    enemy.known.forces.push({ ...column, square, seenOn: state.turn });
    const failure = { type: 'orders-failed', turn: 1, subject: column.id, square, why: 'gone' };
    const sees = (...given) => warpath.rules.seating.sees(...given);
    expect([sees(state, enemy, failure), sees(state, enemy, { ...failure, seat: 'oak' })]).toEqual([
      false,
      true,
    ]);
  });

  it('a force that the umpire removes leaves its own seat’s map', () => {
    const board = new SeatedBoard();
    const column = board.column('J4');
    sitAll(board, seat('crown', null));
    expect(knownTo(board, 'crown')).toEqual([column.id]);
    board.edit('remove', { force: column.id });
    expect(knownTo(board, 'crown')).toEqual([]);
  });
});
