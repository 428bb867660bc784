import { memoize } from '../../../../engine';
import { MOST_MOOD } from '../../model/command-rules';
import type { Body, Force, Place } from '../../model/pieces';
import type { Site } from '../../model/scenario';
import type { Campaign } from '../../model/state';
import { commandFigures } from './command-rules';
import { forcesAt, kinOf, ownerOf, placeById, placesOf } from './lookup';
import { isLedFromSeat } from './taken-seats';

// Rule book: The uprising.

function belongsTo(party: Force, village: Place): boolean {
  if (party.home === village.id) return true;
  for (const { tribe } of party.bands) if (tribe === village.id) return true;
  return false;
}

/** A tribe is hostile while it has warriors on the warpath, and neutral otherwise. */
export function isHostile(state: Campaign, village: Place): boolean {
  return kinOf(state, village).some((one) =>
    state.forces.some((party) => party.hostile && belongsTo(party, one)),
  );
}

/** Guests now go with their hosts. If they counted, two tribes that sheltered each other's would never rise again. */
export function hasPartyOut(state: Campaign, village: Place): boolean {
  return state.forces.some(
    (party) => party.order.kind !== 'guest' && !party.duty && belongsTo(party, village),
  );
}

/** Those who would go out with their hosts. Under the command rules, not a seat's own, nor any who have left the war. */
export function guestsOf(state: Campaign, village: Place): Force[] {
  const guests = forcesAt(state, village.square, 'nations').filter(
    (party) => party.order.kind === 'guest',
  );
  if (!village.mood) return guests;
  return guests.filter(({ home }) => {
    const tribe = placeById(state, home);
    return tribe && !hasLeftWar(tribe) && !isLedFromSeat(state, tribe);
  });
}

export function hasLeftWar({ atPeace, outOfWar }: Place): boolean {
  return atPeace === true || outOfWar;
}

/** A nation is beaten only when all its villages are. */
export function isBeaten(state: Campaign, village: Place): boolean {
  return kinOf(state, village).every(({ outOfWar }) => outOfWar);
}

export function isAtWar(village: Place): boolean {
  return village.risen && !hasLeftWar(village);
}

/** Under the command rules, a burned village's people keep together, wherever they are. */
export function isExile(state: Campaign, force: Force): boolean {
  const home = placeById(state, force.home);
  return home?.mood !== undefined && home.status !== 'standing';
}

export function isPledged({ turn }: Campaign, { mood }: Place): boolean {
  return turn <= (mood?.pledge?.until ?? -1);
}

/** Whether troops may cross its land with its leave. */
export function givesPassage(state: Campaign, village: Place): boolean {
  if (!village.mood) return false;
  return (
    village.atPeace === true || (isPledged(state, village) && village.mood.pledge?.passage === true)
  );
}

export function isHiding({ turn }: Campaign, { mood }: Place): boolean {
  return turn <= (mood?.hidesUntil ?? -1);
}

/** The first day on which it can send out a party again. */
export function readyOn({ mood }: Pick<Place, 'mood'>): number {
  return Math.max(mood?.restsUntil ?? -1, mood?.hidesUntil ?? -1) + 1;
}

export function isOnOwnLand(state: Campaign, party: Force): boolean {
  return ownerOf(state, party.square)?.id === party.home;
}

/** Each tribe's own warriors wherever they are, without the incomers from burned villages. */
export function warriorsByTribe(state: Campaign): Map<string, number> {
  const warriors = new Map<string, number>();
  const count = ({ bands }: Body): void => {
    for (const { tribe, strength } of bands)
      warriors.set(tribe, (warriors.get(tribe) ?? 0) + strength);
  };
  placesOf(state, 'village').forEach(count);
  state.forces.forEach(count);
  return warriors;
}

export function ownWarriors(state: Campaign, { id }: Place): number {
  return warriorsByTribe(state).get(id) ?? 0;
}

const firstStrengthsOf = memoize(
  (sites: Site[]) => new Map(sites.map(({ id, strength }) => [id, strength])),
);

export function firstWarriors(state: Campaign, village: Place): number {
  return (
    state.spring?.strengths[village.id] ??
    firstStrengthsOf(state.scenario.places).get(village.id) ??
    0
  );
}

/** It has lately taken up a belt or a plan. */
export function isBound({ turn }: Campaign, { mood }: Place): boolean {
  return turn <= (mood?.boundUntil ?? -1);
}

/** It stays at home until it has rested, unless it has too much to avenge. */
export function isWornOut({ mood }: Place): boolean {
  return mood?.weariness === MOST_MOOD && mood.grievance < MOST_MOOD;
}

export function nextParleyOn(map: Campaign, { mood }: Place): number {
  return mood?.parleyOn === undefined ? 0 : mood.parleyOn + commandFigures(map).parleyDays;
}
