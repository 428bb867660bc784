import { memoize } from '../../../../engine';
import type { Body, Courier, Force, Place } from '../../model/pieces';
import type { Site } from '../../model/scenario';
import type { Seat } from '../../model/seat';
import type { Campaign } from '../../model/state';
import { bodyById, courierById, placeById } from '../frontier/lookup';
import { isFriend, sideOf } from '../frontier/sides';
import { isOwn, seatsIn, seatWith } from '../frontier/taken-seats';
import { canSee, hasFog, isWithinSight, standsOut } from './sight';
import { placeAtPeace } from './sightings';

// Rule book: Fog of war.

/** Anyone who has eyes, and must decide where to go or whom to send to. */
export type Watcher = Body | Courier;

function isUnderEye(state: Campaign, seat: Seat, who: Watcher): boolean {
  return isFriend(seat, who) && canSee(state, seat, who.square);
}

/** The seat of his side that has him under its eye, and whose map he shares. Of several, his own. */
export function seatOver(state: Campaign, who: Watcher): Seat | undefined {
  const seats = seatsIn(state).filter((seat) => isUnderEye(state, seat, who));
  return seats.find((seat) => 'kind' in who && isOwn(seat, who)) ?? seats[0];
}

/** A seat leaves word of where it is, so its own side can always find it. */
export function isSeenBy(state: Campaign, who: Watcher, force: Force): boolean {
  const isFriendly = isFriend(who, force);
  if (isFriendly && seatWith(state, force)) return true;
  return isWithinSight(state, who.square, force.square) && (isFriendly || standsOut(state, force));
}

function postOf(who: Watcher): string {
  return `${sideOf(who)} ${who.square}`;
}

/** Tells who knows of a ruin: those who have seen it, and any friend in a square with one who knows. */
function knowersOf(state: Campaign, ruin: Place): (who: Watcher) => boolean {
  const knownTo = state.hearsay?.ruins.find(({ id }) => id === ruin.id)?.knownTo;
  if (knownTo === null) return () => true;
  const posts = new Set(
    (knownTo ?? [])
      .flatMap((id) => bodyById(state, id) ?? courierById(state, id) ?? [])
      .map(postOf),
  );
  return (who) => isWithinSight(state, who.square, ruin.square) || posts.has(postOf(who));
}

const placesAtPeace = memoize((sites: Site[]) => sites.map(placeAtPeace));

/** Those in sight as they are. Of the rest he knows only whether he has heard of their fall. */
export function placesKnownTo(state: Campaign, who: Watcher): Place[] {
  return placesAtPeace(state.scenario.places).map((old, index) => {
    const place = state.places[index] ?? old;
    if (isWithinSight(state, who.square, place.square)) return place;
    const isKnownRuin = place.status !== 'standing' && knowersOf(state, place)(who);
    return isKnownRuin ? { ...old, status: place.status } : old;
  });
}

/** Passes on the word of each fallen place. Says whether anyone in the field has just had it. */
export function spreadWord(state: Campaign): boolean {
  const { hearsay, places, forces, couriers } = state;
  if (!hearsay || !hasFog(state)) return false;
  let isNews = false;
  for (const [index, place] of places.entries()) {
    if (place.status === 'standing') continue;
    let ruin = hearsay.ruins.find(({ id }) => id === place.id);
    if (!ruin) hearsay.ruins.push((ruin = { id: place.id, knownTo: [] }));
    if (ruin.knownTo === null) continue;
    const knew = new Set(ruin.knownTo);
    const knows = knowersOf(state, place);
    const informed = seatsIn(state).filter(
      ({ known }) => known.places[index]?.status !== 'standing',
    );
    const heard = [...places, ...forces, ...couriers]
      .filter(
        (who) =>
          !knew.has(who.id) &&
          (knows(who) || informed.some((seat) => isUnderEye(state, seat, who))),
      )
      .map(({ id }) => id);
    if (heard.length === 0) continue;
    const isAbout = (id: string): boolean => !!(bodyById(state, id) ?? courierById(state, id));
    ruin.knownTo = [...ruin.knownTo.filter(isAbout), ...heard];
    isNews ||= heard.some((id) => !placeById(state, id));
  }
  return isNews;
}
