// For many more campaigns: npm run soundness
import { describe, expect, it } from 'vitest';
import { copyOf, newGame } from '../../../src/engine';
import { warpath } from '../../../src/games/warpath';
import printed from '../../fixtures/printed-tables.json';
import { IS_LONG, refusalOf } from '../whole-games';
import { isCrown, isHostile, pieceIn, Rolled, ROW_EFFECTS, standingIn } from './row-effects';
import { playWatched } from './watch';
import { mapOf, Whims } from './whims';

const SEATS = [
  { name: 'as umpire', side: null, fog: false, seeds: IS_LONG ? 300 : 20 },
  { name: 'from the commander’s seat', side: 'crown', fog: false, seeds: IS_LONG ? 40 : 2 },
  {
    name: 'from the commander’s seat in the fog',
    side: 'crown',
    fog: true,
    seeds: IS_LONG ? 80 : 3,
  },
  { name: 'from a nation’s seat in the fog', side: 'nations', fog: true, seeds: IS_LONG ? 80 : 3 },
];

const like = (fields) => expect.objectContaining(fields);

/** Every war party and column rolls after a fight, but for those whom the rules excuse. */
function expectReactions({ before, after }, fight) {
  for (const side of ['crown', 'nations']) {
    for (const force of before.forces.filter(({ id }) => fight[side].bodies.includes(id))) {
      if (force.kind === 'refugees' || !pieceIn(after, force.id)) continue;
      const isBeaten = ![side, null].includes(fight.winner);
      const isAtHome = pieceIn(before, force.home)?.land.includes(fight.square);
      const isExcused = isCrown(force)
        ? fight.winner === null
        : (isBeaten ? isAtHome : force.order.kind === 'guest') || !force.sortie;
      if (!isExcused) expect(after.queue).toContainEqual(like({ step: 'react', force: force.id }));
    }
  }
}

/** Guests leave with their hosts, or when the hosts are out of the war, or at the player's word. */
function expectGuestsStay({ places }, { order }) {
  if (order.follows?.kind !== 'guest') return;
  const hosts = places.find(({ id }) => id === order.follows.target);
  expect(hosts.outOfWar || hosts.status !== 'standing').toBe(true);
}

/** A morning has a deal for each of yesterday's raids, unless it runs out of villages. */
function expectDeals(state, journal) {
  const raids = journal.filter(
    ({ type, turn, place }) =>
      type === 'fight' && turn === state.turn - 1 && pieceIn(state, place)?.kind === 'settlement',
  );
  const deals = journal.filter(({ turn, deal }) => turn === state.turn && deal === 'rising');
  const isOut = ({ id }) =>
    state.forces.some(
      ({ home, bands, order }) =>
        order.kind !== 'guest' && (home === id || bands.some(({ tribe }) => tribe === id)),
    );
  const couldRise = standingIn(state, 'village').filter(
    (village) =>
      !village.outOfWar &&
      village.strength >= 30 &&
      !isOut(village) &&
      village.id !== state.seat?.nation,
  );
  if (couldRise.length > 0) expect(deals.length).toBeGreaterThanOrEqual(raids.length);
}

/** A column that has crossed into a neutral tribe's land has a test to come. */
function expectBorderTest(state, { subject, square, from }) {
  const { kind } = pieceIn(state, subject) ?? {};
  const tribe = standingIn(state, 'village').find(
    ({ land }) => land.includes(square) && !land.includes(from),
  );
  if (tribe && !isHostile(state, tribe) && (kind === 'regulars' || kind === 'militia'))
    expect(state.queue).toContainEqual({ step: 'territory', force: subject, square });
}

/** What a row promises for a later day. */
function expectPromisesKept({ state, journal }) {
  for (const [index, entry] of journal.entries()) {
    const { type, subject, turn } = entry;
    const later = () => journal.slice(index + 1);
    if (type === 'ghq-replied' && entry.strength > 0 && entry.arrivesOn <= state.turn)
      expect(later()).toContainEqual(
        like({ type: 'mustered', turn: entry.arrivesOn, strength: entry.strength, home: null }),
      );
    if (type === 'ordered' && entry.order.kind === 'ambush')
      expect(later().find((one) => one.type === 'fight').ambusher).toBe(subject);
    if (type === 'billeted' && entry.found === 'feast' && turn + 3 <= state.turn) {
      const next = later().find(
        (one) =>
          (one.subject === subject && ['moved', 'billeted'].includes(one.type)) ||
          (one.type === 'place-lost' && one.subject === entry.settlement) ||
          (one.type === 'fight' && one.crown.bodies.includes(subject)),
      );
      const isCutShort = next?.type === 'fight' || next?.type === 'place-lost';
      if (!isCutShort) expect(next).toMatchObject({ type: 'billeted', turn: turn + 3 });
    }
  }
}

/** Plays a campaign, with random orders if from a seat, and adds each row that it checked to `rows`. */
function audit(seed, { side, fog }, rows) {
  const runner = newGame(warpath, seed);
  const { state, journal } = runner;
  const whims = new Whims(seed);
  if (side) runner.command({ ...whims.seat(state, side), fog });
  let [before, read] = [null, journal.length];
  let step = state.queue[0];

  const reply = (question) => {
    if (question.kind === 'choice' && whims.oneIn(3))
      refusalOf(() => runner.command(whims.order(mapOf(state, question))));
    const { places, forces, meetings, seat, queue } = state;
    before ??= copyOf({
      places,
      forces,
      meetings,
      queue: queue.slice(0, 1),
      seat: seat && { fog: seat.fog },
    });
    return side ? whims.reply(runner.question) : { by: 'app' };
  };

  const afterStep = () => {
    const entries = journal.slice(read);
    for (const entry of entries) {
      const effect = entry.type === 'roll' && ROW_EFFECTS[entry.table]?.[entry.outcome];
      try {
        if (effect) effect(new Rolled(entry, before, state, entries));
        if (entry.type === 'fight') expectReactions({ before, after: state }, entry);
        if (entry.type === 'ordered') expectGuestsStay(state, entry);
        if (entry.type === 'moved') expectBorderTest(state, entry);
      } catch (cause) {
        throw new Error(`The seed “${seed}” fails at ${JSON.stringify(entry)}`, { cause });
      }
      if (effect) rows.add(`${entry.table} ${entry.row}`);
    }
    if (step.phase === 'couriers') expectDeals(state, journal);
    [before, read, step] = [null, journal.length, state.queue[0]];
  };

  playWatched(runner, { reply, afterStep });
  expectPromisesKept(runner);
}

const PRINTED_ROWS = Object.entries({
  ...printed.warpath,
  surprise: printed.ambush.surprise,
}).flatMap(([table, { tops }]) => tops.map((_, index) => `${table} ${index + 1}`));

describe.each(SEATS)('campaigns played $name', (seat) => {
  it('do what each rolled row says', () => {
    const rows = new Set();
    for (let seed = 1; seed <= seat.seeds; seed++) audit(`${seed}`, seat, rows);
    if (IS_LONG && !seat.side) expect(PRINTED_ROWS.filter((row) => !rows.has(row))).toEqual([]);
    expect(rows.size).toBeGreaterThan(PRINTED_ROWS.length / 2);
  }, 1_200_000);
});
