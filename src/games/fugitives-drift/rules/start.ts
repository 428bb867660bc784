import { firstDice, NOWHERE, type Opening, Random, throwDice } from '../../../engine';
import { type Field, onTable } from '../../../skirmish';
import { clamp, type Point } from '../../../terrain';
import type { FlightEvent } from '../model/events';
import type { Man, Wound } from '../model/pieces';
import { GROUPS, type ManId } from '../model/roster';
import type { Scenario } from '../model/scenario';
import type { Flight } from '../model/state';
import { muster } from './arrivals';
import { setLoose } from './fates';
import { SHOTS } from './firing';
import { onBank } from './ground';

// Rule book: The men.

const OLD_WOUNDS: Partial<Record<ManId, Wound>> = { smith: 'arm', coghill: 'leg' };
export const ROUNDS = 6;
const FRESH = { isSpent: false, facing: 'east' } as const;
/** In inches, between the men of a group. */
const ABREAST = 2.4;

/** Printed: d100 percent of the way along the rear short edge, and 2d6 in from it. */
export function startingPoint({ height }: Field, along: number, inward: number): Point {
  return { x: inward, y: (height * along) / 100 };
}

function manFrom(
  { id, sheet, rides, firearm, isSteered }: Scenario['men'][number],
  at: Point,
): Man {
  const wound = OLD_WOUNDS[id];
  return {
    id,
    at,
    wounds: wound ? [wound] : [],
    shock: null,
    hasMoved: false,
    sheet: { ...sheet },
    isSteered,
    mount: rides && {
      species: rides,
      isLame: id === 'smith-dorrien',
      isBlackEagle: id === 'smith' && rides === 'horse',
      ...FRESH,
    },
    isMounted: rides !== null,
    firearm,
    loaded: firearm ? SHOTS[firearm] : 0,
    rounds: firearm ? ROUNDS : 0,
    carbines: 0,
    hasWeapon: true,
    isSprained: false,
    down: null,
    isBolting: false,
    failures: 0,
    foughtOn: null,
    marsh: null,
    hasLostSpectacles: false,
    plan: null,
    fate: null,
  };
}

function placeMen({ field, men }: Scenario, random: Random): Man[] {
  return GROUPS.flatMap((group) => {
    const { x, y } = startingPoint(field, throwDice('d100', random), throwDice('2d6', random));
    const front = (group.length - 1) * ABREAST;
    const first = clamp(y - front / 2, 0, field.height - front);
    return men
      .filter(({ id }) => group.includes(id))
      .map((man, place) => manFrom(man, onTable(field, { x, y: first + place * ABREAST })));
  });
}

function placeZulus(state: Flight, random: Random): void {
  const { field, figures } = state.scenario;
  for (let party = 0; party < figures.pursuers; party++) {
    const y = (field.height * (party + 0.5)) / figures.pursuers;
    muster(state, 'rear', { x: 0, y }, figures.partySize).waits = 'behind';
  }
  for (let party = 0; party < figures.flankers; party++) {
    const x = field.width * (0.35 + (0.55 * (party + random.fraction())) / figures.flankers);
    const inward = field.height * (0.08 + 0.2 * random.fraction());
    const [origin, y] =
      party % 2 ? (['front', field.height - inward] as const) : (['horn', inward] as const);
    muster(state, origin, { x, y }, figures.partySize).waits = 'beside';
  }
}

export function startFlight(scenario: Scenario, seed: string): Opening<Flight, FlightEvent> {
  const random = Random.fromSeed(`start ${seed}`);
  const { field } = scenario;
  const state: Flight = {
    turn: 0,
    dice: firstDice(seed),
    phase: 'event',
    queue: [{ step: 'turn' }],
    result: null,
    scenario,
    men: placeMen(scenario, random),
    parties: [],
    animals: [],
    animalsSeen: 0,
    drawn: null,
    isPressingOn: false,
  };
  placeZulus(state, random);
  for (const species of scenario.animals) {
    const at = onBank(field, { x: random.between(4, 30), y: field.height * random.fraction() });
    setLoose(state, { species, isLame: false, isBlackEagle: false, ...FRESH }, at);
  }
  return { state, journal: [{ turn: 0, type: 'begun', ...NOWHERE }] };
}
