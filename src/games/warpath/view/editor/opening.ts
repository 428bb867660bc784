import { nearest, type Square } from '../../../../terrain';
import type { Scenario, Site } from '../..';

// What is under way on the first morning, kept true to the map as that is edited.

type Opening = NonNullable<Scenario['opening']>;
export type Party = Opening['parties'][number];

const USUAL_ASSAULT = 3;
const MOST_PARTIES = 100;

export function partiesIn({ opening }: Scenario): Party[] {
  return opening?.parties ?? [];
}

export function amendOpening(scenario: Scenario, change: Partial<Opening>): Scenario {
  const opening = { parties: [], couriers: [], ...scenario.opening, ...change };
  const besieged = opening.parties.filter(({ assaultOn }) => assaultOn !== undefined);
  // A courier has nothing to tell once the siege is gone.
  const couriers = opening.couriers.filter(({ about }) =>
    besieged.some(({ target }) => target === about),
  );
  const isEmpty = opening.parties.length === 0;
  return { ...scenario, opening: isEmpty ? undefined : { ...opening, couriers } };
}

export function amendParty(scenario: Scenario, index: number, change: Partial<Party>): Scenario {
  const parties = partiesIn(scenario).map((party, at) =>
    at === index ? { ...party, ...change } : party,
  );
  return amendOpening(scenario, { parties });
}

export function targetsIn({ places }: Scenario): Site[] {
  return places.filter(({ kind }) => kind !== 'village');
}

/** Set down on a fort or a settlement it lays siege, and anywhere else it is on the march. */
export function moveParty(scenario: Scenario, index: number, square: Square): Scenario {
  const party = partiesIn(scenario)[index];
  const victim = targetsIn(scenario).find((place) => place.square === square);
  const aim = victim
    ? { target: victim.id, assaultOn: party?.assaultOn ?? USUAL_ASSAULT }
    : { assaultOn: undefined };
  return amendParty(scenario, index, { square, ...aim });
}

/** Half the men of the nearest village that has none out. Unchanged if there is no such village. */
export function addParty(scenario: Scenario, square: Square): Scenario {
  const { ground, places } = scenario;
  const parties = partiesIn(scenario);
  const villages = places.filter(
    ({ id, kind, strength }) =>
      kind === 'village' && strength > 1 && !parties.some(({ home }) => home === id),
  );
  const home = nearest(ground, square, villages);
  const target = nearest(ground, square, targetsIn(scenario));
  if (!home || !target || parties.length >= MOST_PARTIES) return scenario;
  const strength = Math.floor(home.strength / 2);
  const party = { home: home.id, square, strength, target: target.id };
  return moveParty(
    amendOpening(scenario, { parties: [...parties, party] }),
    parties.length,
    square,
  );
}

/** Besiegers go with the place that they invest. */
export function withSiegeAt(scenario: Scenario, place: string, square: Square): Scenario {
  const parties = partiesIn(scenario).map((party) =>
    party.target === place && party.assaultOn !== undefined ? { ...party, square } : party,
  );
  return amendOpening(scenario, { parties });
}

/** Calls off the parties and couriers that were from a place or bound for it. */
export function withoutErrandsOf(scenario: Scenario, place: string | undefined): Scenario {
  return amendOpening(scenario, {
    parties: partiesIn(scenario).filter(({ home, target }) => home !== place && target !== place),
    couriers: (scenario.opening?.couriers ?? []).filter(
      ({ from, to }) => from !== place && to !== place,
    ),
  });
}

/** Couriers know a force by its number, which falls when an earlier one is removed. */
export function withoutCouriersTo(scenario: Scenario, forceIndex: number): Scenario {
  const couriers = (scenario.opening?.couriers ?? []).flatMap((courier) => {
    const number = Number(/^force-(\d+)$/.exec(courier.to)?.[1] ?? 0);
    if (number === forceIndex + 1) return [];
    return number > forceIndex ? { ...courier, to: `force-${number - 1}` } : courier;
  });
  return amendOpening(scenario, { couriers });
}
