import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyOf, newGame, Runner } from '../../../src/engine';
import { faultInSquare, sideOf, warpath } from '../../../src/games/warpath';
import { columnOf, rowOf } from '../../../src/terrain';
import { refusalOf } from '../whole-games';
import { mapOf, runs, viewOf, Whims } from './whims';

const LOOK_AROUND = { type: 'fog', fog: true };

function twinOf({ position, journal, state }) {
  const copy = copyOf({ ...position, state: { ...state, scenario: null } });
  copy.state.scenario = state.scenario;
  return new Runner(warpath.rules, copy, [...journal]);
}

/** What the seat has under its eyes, worked out apart from the rules that are being tested. */
function outlookOf({ seat, places, forces, turn, scenario: { ground } }) {
  const own = [...places, ...forces].find(({ id }) => id === seat.with);
  const eyes = [own, ...forces.filter(({ home }) => seat.nation && home === seat.nation)];
  const isNear = (square) =>
    own.land?.includes(square) ||
    eyes.some((eye) =>
      [columnOf, rowOf].every(
        (axis) => Math.abs(axis(ground, eye.square) - axis(ground, square)) <= 1,
      ),
    );
  const lurks = (force) =>
    sideOf(force) !== seat.side &&
    force.order.kind !== 'besiege' &&
    force.foughtOn !== turn &&
    !own.land?.includes(force.square);
  // A nation knows whether its own men are out, even under another tribe's leader.
  const hasHisMen = ({ bands }) => bands.some(({ tribe }) => tribe === seat.nation);
  const isSecret = (force) => (!isNear(force.square) || lurks(force)) && !hasHisMen(force);
  return { own, isNear, isSecret };
}

function changeSecrets(state, whims) {
  const { isNear, isSecret } = outlookOf(state);
  const farSquare = () => {
    const square = whims.square(state);
    return isNear(square) || faultInSquare(state, square) ? farSquare() : square;
  };
  state.forces = state.forces.filter((force) => !isSecret(force) || !whims.oneIn(3));
  for (const force of state.forces.filter(isSecret)) {
    force.square = farSquare();
    force.strength += 7;
    force.order = { ...force.order, kind: 'march', target: null, square: farSquare() };
  }
  for (const place of state.places) {
    if (place.siege && state.seat.side === 'crown') place.siege.assaultOn += 2;
    if (isNear(place.square) || place.status !== 'standing') continue;
    place.strength += 3;
    place.siege = whims.oneIn(2) ? null : { raiders: place.id, since: 1, assaultOn: 70 };
    if (whims.oneIn(3)) place.status = 'burned';
  }
  const isOwn = ({ from, square }) => from === state.seat.with && isNear(square);
  state.couriers = state.couriers.filter((courier) => isOwn(courier) || whims.oneIn(2));
  for (const courier of state.couriers) if (!isOwn(courier)) courier.square = farSquare();
  state.request = state.request ? null : { status: 'granted', strength: 30, arrivesOn: 70 };
  state.dealDue = !state.dealDue;
  state.dice = [1, 2, 3, whims.upTo(1000)];
}

/** Plays from a seat with random orders, and stops at some of his councils. */
function* councils(seed, side, whims) {
  const runner = newGame(warpath, seed);
  const { state } = runner;
  runner.command(whims.seat(state, side));
  while (!runner.finished && state.seat) {
    runner.advance();
    if (runner.question?.kind === 'choice') {
      if (whims.oneIn(5)) yield runner;
      refusalOf(() => runner.command(whims.order(mapOf(state, runner.question))));
    }
    while (runner.question) runner.answer(whims.reply(runner.question));
  }
}

describe.each(['crown', 'nations'])('a seat of the %s in the fog', (side) => {
  it('sees, and is refused, just the same when what it cannot know is changed', () => {
    let compared = 0;
    const isBlind = fc.property(fc.nat(), (number) => {
      const whims = new Whims(`${number}`);
      for (const runner of councils(`fog ${number}`, side, whims)) {
        const [plain, changed] = [twinOf(runner), twinOf(runner)];
        changeSecrets(changed.state, whims);
        expect(viewOf(changed)).toEqual(viewOf(plain));
        for (let given = 0; given < 6; given++) {
          const command = given === 0 ? LOOK_AROUND : whims.order(mapOf(plain.state, null));
          expect(refusalOf(() => changed.command(command))).toBe(
            refusalOf(() => plain.command(command)),
          );
        }
        expect(viewOf(changed)).toEqual(viewOf(plain));
        compared++;
      }
    });
    fc.assert(isBlind, runs(3));
    expect(compared).toBeGreaterThan(10);
  });

  it('sees a change in what is under its eyes', () => {
    const [runner] = councils('in plain sight', side, new Whims('in plain sight'));
    const [plain, changed] = [twinOf(runner), twinOf(runner)];
    outlookOf(changed.state).own.strength++;
    for (const twin of [plain, changed]) twin.command(LOOK_AROUND);
    expect(viewOf(changed)).not.toEqual(viewOf(plain));
  });
});
