import { nearest, type Square } from '../../../terrain/ground';
import type { Body, Courier, Force, Place, Side } from '../pieces';
import type { Campaign } from '../state';

interface Gazetteer {
  byId: Map<string, Place>;
  bySquare: Map<Square, Place>;
  byLand: Map<Square, Place>;
}

// Places are never added, removed or moved in play, so one index serves a whole campaign.
const gazetteers = new WeakMap<Place[], Gazetteer>();

function gazetteerOf({ places }: Campaign): Gazetteer {
  let gazetteer = gazetteers.get(places);
  if (!gazetteer) {
    gazetteer = {
      byId: new Map(places.map((place) => [place.id, place])),
      bySquare: new Map(places.map((place) => [place.square, place])),
      byLand: new Map(places.flatMap((place) => place.land.map((square) => [square, place]))),
    };
    gazetteers.set(places, gazetteer);
  }
  return gazetteer;
}

export function placeById(state: Campaign, id: string | null): Place | undefined {
  return id === null ? undefined : gazetteerOf(state).byId.get(id);
}

export function forceById(state: Campaign, id: string | null): Force | undefined {
  return state.forces.find((force) => force.id === id);
}

export function courierById(
  state: Pick<Campaign, 'couriers'>,
  id: string | null,
): Courier | undefined {
  return state.couriers.find((courier) => courier.id === id);
}

export function bodyById(state: Campaign, id: string | null): Body | undefined {
  return placeById(state, id) ?? forceById(state, id);
}

/** The force that a step was queued for, unless it has gone or been driven from that square. */
export function forceStillAt(
  state: Campaign,
  task: { force: string; square: Square },
): Force | undefined {
  const force = forceById(state, task.force);
  return force?.square === task.square ? force : undefined;
}

export function standingPlaceAt(state: Campaign, square: Square): Place | undefined {
  const place = gazetteerOf(state).bySquare.get(square);
  return place?.status === 'standing' ? place : undefined;
}

/** The village whose land this is, standing or not. */
export function ownerOf(state: Campaign, square: Square): Place | undefined {
  return gazetteerOf(state).byLand.get(square);
}

export function standing(state: Campaign, kind: Place['kind']): Place[] {
  return state.places.filter((place) => place.kind === kind && place.status === 'standing');
}

export function forcesAt(state: Campaign, square: Square, side: Side): Force[] {
  return state.forces.filter((force) => force.square === square && sideOf(force) === side);
}

export function nearestTo<Thing extends { square: Square }>(
  state: Campaign,
  square: Square,
  things: readonly Thing[],
): Thing | undefined {
  return nearest(state.scenario.ground, square, things);
}

export function isPlace(body: Body): body is Place {
  return 'status' in body;
}

export function sideOf(body: Body): Side {
  return body.kind === 'village' || body.kind === 'warriors' ? 'nations' : 'crown';
}

export function enemyOf(side: Side): Side {
  return side === 'crown' ? 'nations' : 'crown';
}

/** Regulars or militia in the field. Refugees are no column. */
export function isColumn(force: Force): boolean {
  return force.kind === 'regulars' || force.kind === 'militia';
}

export function isWoodsman(force: Force): boolean {
  return force.kind === 'warriors' || force.rangers;
}

export function isDrunk(state: Campaign, force: Force): boolean {
  return force.drunkUntil !== null && state.turn <= force.drunkUntil;
}

/** Everyone in a place or force, with the militia that a place has taken in. */
export function menIn(body: Body): number {
  return body.strength + (isPlace(body) ? body.refugees : 0);
}
