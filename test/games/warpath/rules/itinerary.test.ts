import { expect, it } from 'vitest';
import { newGame } from '../../../../src/engine';
import { itineraryOf, warpath } from '../../../../src/games/warpath';

/** What must stay as it was for a forecast to be held to. */
const circumstancesOf = (traveller, { squares }) =>
  JSON.stringify([
    squares.at(-1),
    traveller.order,
    traveller.foughtOn,
    traveller.provisionedFor,
    traveller.drunkUntil,
  ]);

it('tells, at every step of a journey, the day on which it truly ends', () => {
  const arrivals = { forces: 0, couriers: 0 };
  for (const seed of ['a', 'b', 'c', 'd']) {
    const runner = newGame(warpath, seed);
    const { state } = runner;
    const forecasts = new Map();
    while (!runner.finished) {
      if (runner.question) runner.answer({ by: 'app' });
      else runner.advance();
      for (const traveller of [...state.forces, ...state.couriers]) {
        const itinerary = itineraryOf(state, traveller);
        if (!itinerary) continue;
        const circumstances = circumstancesOf(traveller, itinerary);
        const before = forecasts.get(traveller.id);
        const days = before?.circumstances === circumstances ? before.days : new Set();
        const hasArrived = itinerary.squares.length === 1;
        if (hasArrived && days.size > 0) {
          expect([...days], `${traveller.id} with seed ${seed}`).toEqual([state.turn]);
          arrivals[traveller.order ? 'forces' : 'couriers']++;
        }
        forecasts.set(traveller.id, {
          circumstances,
          days: hasArrived ? new Set() : days.add(itinerary.arrivesOn),
        });
      }
    }
  }
  expect(Math.min(arrivals.forces, arrivals.couriers)).toBeGreaterThan(40);
});
