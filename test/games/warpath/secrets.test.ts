import { describe, expect, it } from 'vitest';
import relief from '../../../public/scenarios/relief-column.json';
import { copyOf, newGame, playOn, Playthrough, Random } from '../../../src/engine';
import { isWithinSight, nextOfficer, warpath } from '../../../src/games/warpath';
import { csvFrom, diaryOf } from '../../diary/diaries';
import { refusalOf } from '../whole-games';
import { RUMOUR } from './board';
import { SeatedBoard } from './seated';
import { mapOf, viewOf, Whims } from './whims';

const COMMANDER = { type: 'take-seat', nation: null, fog: true };

describe.each(['crown', 'nations'])('two campaigns from a seat of the %s', (side) => {
  /** The same throw for the same question in both, and the cards never fall on the odd place. */
  function replyTo(question, turn, odd) {
    const random = Random.fromSeed(`${turn} ${question.id} ${question.subject}`);
    if (question.kind === 'choice') return { by: 'pick', row: 1 };
    if (question.kind === 'roll')
      return { by: 'pick', row: random.between(1, question.table.rows.length) };
    const among = question.among.filter((id) => id !== odd);
    return { by: 'name', winner: random.draw(among, 1)[0] };
  }

  /** Plays a step in each. Gives false once the odd place has been seen or sent to. */
  function playBoth(worlds, odd) {
    for (const world of worlds) {
      world.runner.advance();
      const { runner, whims } = world;
      if (runner.question?.kind === 'choice' && whims.oneIn(2))
        refusalOf(() => runner.command(whims.order(mapOf(runner.state))));
      while (runner.question) {
        if (runner.question.subject === odd.id) return false;
        runner.answer(replyTo(runner.question, runner.state.turn, odd.id));
      }
    }
    return worlds.every(({ runner: { state, finished } }) => {
      const sees = ({ id, square }) => id !== odd.id && isWithinSight(state, square, odd.square);
      return !finished && ![...state.places, ...state.forces, ...state.couriers].some(sees);
    });
  }

  it('that differ by a deserted settlement have the same moves and screen until it is found', () => {
    let [days, partings] = [0, 0];
    for (const seed of ['a', 'b', 'c', 'd']) {
      const scenario = warpath.generate(seed);
      const worlds = [0, 1].map(() => {
        const [runner, whims] = [newGame(warpath, seed, scenario), new Whims(seed)];
        runner.command(whims.seat(runner.state, side));
        return { runner, whims };
      });
      const [plain, changed] = worlds.map(({ runner }) => runner);
      const odd = changed.state.places.findLast(({ kind }) => kind === 'settlement');
      odd.status = 'abandoned';
      const shown = (runner) => [runner.state.forces, runner.state.couriers, viewOf(runner)];
      while (playBoth(worlds, odd)) {
        if (plain.state.queue[0].step !== 'dawn') continue;
        expect(shown(changed)).toEqual(shown(plain));
        days++;
      }
      if (!plain.finished && !changed.finished) partings++;
    }
    expect(days).toBeGreaterThan(20);
    expect(partings).toBeGreaterThan(0);
  });
});

describe('a seat that is left and taken again', () => {
  const retake = ({ runner }, ...between) => {
    for (const command of [...between, COMMANDER]) runner.command(command);
  };
  const shown = (board) => {
    const { places, forces, seat } = viewOf(board.runner).map;
    return [places, forces, seat.with];
  };

  it.each([
    ['the umpire’s', { type: 'leave-seat' }],
    ['a nation’s', { type: 'take-seat', nation: 'oak', fog: true }],
  ])('has the map that it had, after a spell in %s', (_, between) => {
    const board = new SeatedBoard();
    board.column('K4', 'march K9');
    board.sit().command('anne', 'garrison mill', true);
    board.burn('mill');
    board.play('couriers');
    board.state.forces[0].square++;
    const before = shown(board);
    retake(board, between);
    expect(shown(board)).toEqual(before);
    expect(board.forces[1]).toBe('90 regulars at B2: defend mill');
  });

  it('passes its map to another village of the same side', () => {
    const board = new SeatedBoard().sit('oak');
    board.burn('dale');
    expect(board.sit('elm').believed('dale').status).toBe('standing');
  });

  it('is told nothing of the days between but by the reports that came for it', () => {
    const board = new SeatedBoard().sit();
    board.column('K4').inbox = board.news();
    board.nextDay(RUMOUR);
    board.runner.command({ type: 'leave-seat' });
    board.column('J4', 'march I4');
    board.quietUntil(5);
    const { state, journal } = board.runner;
    const then = { state: copyOf(state), journal, told: journal.length };
    retake(board);
    expect(board.seen('report')).toMatchObject([{ turn: 5, day: 2 }]);
    expect(board.seen('ordered')).toEqual([]);
    expect(warpath.viewFor(then, { eyes: 'seat', asking: null }).state.forces).toEqual([]);
  });
});

describe.each([
  ['the commander', null],
  ['a nation', 'village-1'],
])('%s', (_, nation) => {
  it('is shown no field that has been added to the state', () => {
    const runner = newGame(warpath, '3', warpath.generate('3'));
    const { state } = runner;
    playOn(runner, () => state.couriers.length > 0 && state.places.some(({ siege }) => siege));
    const { scenario, places, forces, couriers } = state;
    const hide = (...things) => {
      for (const thing of things) if (thing) thing.added = 'a secret';
    };
    hide(state, scenario, ...scenario.places, ...scenario.forces, ...places, ...forces);
    hide(...places.map(({ siege }) => siege), ...forces.map(({ order }) => order));
    runner.command({ ...COMMANDER, nation });
    const own = places.find(({ id }) => id === state.seat.with);
    hide(state.seat, Object.assign(couriers[0], { from: own.id, square: own.square }));
    runner.command({ type: 'fog', fog: true });
    const { map } = viewOf(runner);
    expect([map.couriers.length, map.forces.length]).not.toContain(0);
    expect(JSON.stringify([map, mapOf(state).scenario])).not.toContain('a secret');
  });
});

it('the commander is not shown what the scenario has the enemy set on', () => {
  const { scenario } = relief;
  const runner = newGame(warpath, '3', scenario);
  runner.command(COMMANDER);
  const known = mapOf(runner.state).scenario;
  expect(scenario.opening.parties.length).toBeGreaterThan(0);
  expect(known.opening).toBeUndefined();
  expect(mapOf(runner.state).scenario).toBe(known);
  expect(JSON.stringify(viewOf(runner).journal)).not.toContain('"raid"');
});

describe('however many have been raised unseen', () => {
  function campaignAfter(raised) {
    const play = Playthrough.begin(warpath, '3');
    play.command(COMMANDER);
    const { issued } = play.state;
    for (const kind of Object.keys(issued)) issued[kind] += raised;
    play.command({ type: 'edit', edit: { kind: 'note', text: 'force-77' } });
    playOn(play, () => play.state.turn > 12);
    return play;
  }

  it('the journal as CSV is the same', async () => {
    const [few, many] = await Promise.all(
      [0, 40].map(campaignAfter).map(async (play) => csvFrom(await diaryOf(play))),
    );
    expect(many).toBe(few);
    expect(few).toMatch(/force-2\b/);
    expect(few).toContain('""text"":""force-77""');
  });

  it('a new officer has the same name', () => {
    const [few, many] = [0, 1].map((raised) => nextOfficer(campaignAfter(raised).state));
    expect(many).toBe(few);
  });
});
