import { memoize } from '../../../../engine';
import type { Band, Force, Place } from '../../model/pieces';
import type { Site } from '../../model/scenario';
import type { Campaign } from '../../model/state';
import { forcesAt, ownerOf, placesOf } from './lookup';

// Rule book: The uprising.

function belongsTo(party: Force, village: Place): boolean {
  return party.home === village.id || party.bands.some((band) => band.tribe === village.id);
}

/** A tribe is hostile while it has warriors on the warpath, and neutral otherwise. */
export function isHostile(state: Campaign, village: Place): boolean {
  return state.forces.some((party) => party.hostile && belongsTo(party, village));
}

/** Guests now go with their hosts. If they counted, two tribes that sheltered each other's would never rise again. */
export function hasPartyOut(state: Campaign, village: Place): boolean {
  return state.forces.some((party) => party.order.kind !== 'guest' && belongsTo(party, village));
}

export function guestsOf(state: Campaign, village: Place): Force[] {
  return forcesAt(state, village.square, 'nations').filter((party) => party.order.kind === 'guest');
}

export function isOnOwnLand(state: Campaign, party: Force): boolean {
  return ownerOf(state, party.square)?.id === party.home;
}

/** Each tribe's own warriors wherever they are, without the incomers from burned villages. */
export function warriorsByTribe(state: Campaign): Map<string, number> {
  const warriors = new Map<string, number>();
  const count = ({ tribe, strength }: Band): void => {
    warriors.set(tribe, (warriors.get(tribe) ?? 0) + strength);
  };
  for (const { bands } of placesOf(state, 'village')) bands.forEach(count);
  for (const { bands } of state.forces) bands.forEach(count);
  return warriors;
}

export function ownWarriors(state: Campaign, village: Place): number {
  return warriorsByTribe(state).get(village.id) ?? 0;
}

const firstStrengthsOf = memoize(
  (sites: Site[]) => new Map(sites.map(({ id, strength }) => [id, strength])),
);

export function firstWarriors(state: Campaign, village: Place): number {
  return firstStrengthsOf(state.scenario.places).get(village.id) ?? 0;
}
