import type { Beast, Cause, Origin } from '../model/pieces';
import { isManId, type ManId, personOf } from '../model/roster';
import type { Flight } from '../model/state';
import { partyOf } from '../rules/lookup';

export const ORIGINS: Record<Origin, string> = {
  rear: 'of the pursuit',
  horn: 'of the right horn',
  front: 'of the flanking party',
  bank: 'from the river bank',
  hiding: 'from the long grass',
};

export const CAUSES: Record<Cause, string> = {
  'distant-fire': 'by distant fire',
  shot: 'by a shot',
  spear: 'by a thrown spear',
  stone: 'by a stone',
  melee: 'in close fighting',
  fall: 'in a fall',
};

/** A party this strong is led by an induna. */
const INDUNA = 10;

export function fullName(id: ManId): string {
  const { rank, surname } = personOf(id);
  return `${rank} ${surname}`.trim();
}

export function nameOfBeast({ species, isBlackEagle }: Beast): string {
  return isBlackEagle ? 'Black Eagle' : aBeast(species);
}

export function aBeast(species: string): string {
  return `${/^[aeiou]/.test(species) ? 'an' : 'a'} ${species}`;
}

/** The article names none of the Zulus, and we invent no names for real men. */
export function nameOf(state: Flight, id: string | null): string {
  if (id === null) return 'someone';
  if (isManId(id)) return personOf(id).surname;
  const party = partyOf(state, id);
  if (party) {
    const { warriors, origin } = party;
    const leads = warriors.length > 1 && warriors[0]?.id === id;
    const leader = warriors.length >= INDUNA ? 'an induna' : 'a leader';
    return `${leads ? leader : 'a warrior'} ${ORIGINS[origin]}`;
  }
  const whole = state.parties.find((other) => other.id === id);
  if (whole) return `the warriors ${ORIGINS[whole.origin]}`;
  const animal = state.animals.find((other) => other.id === id);
  return animal ? nameOfBeast(animal) : 'a loose animal';
}
