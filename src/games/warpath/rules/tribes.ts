import type { Force, Place } from '../pieces';
import type { Campaign } from '../state';
import { forcesAt, ownerOf } from './lookup';

function belongsTo(party: Force, village: Place): boolean {
  return party.home === village.id || party.bands.some((band) => band.tribe === village.id);
}

/** A tribe is hostile while it has warriors on the warpath, and neutral otherwise. */
export function isHostile(state: Campaign, village: Place): boolean {
  return state.forces.some((party) => party.hostile && belongsTo(party, village));
}

export function hasPartyOut(state: Campaign, village: Place): boolean {
  return state.forces.some((party) => belongsTo(party, village));
}

export function guestsOf(state: Campaign, village: Place): Force[] {
  return forcesAt(state, village.square, 'nations').filter((party) => party.order.kind === 'guest');
}

export function isOnOwnLand(state: Campaign, party: Force): boolean {
  return ownerOf(state, party.square)?.id === party.home;
}

/** A tribe's own warriors wherever they are, without the incomers from burned villages. */
export function ownWarriors(state: Campaign, village: Place): number {
  let warriors = 0;
  for (const body of [...state.places, ...state.forces]) {
    for (const band of body.bands) if (band.tribe === village.id) warriors += band.strength;
  }
  return warriors;
}

export function firstWarriors(state: Campaign, village: Place): number {
  return state.scenario.places.find((site) => site.id === village.id)?.strength ?? 0;
}
