import type { Die } from '../../../engine';
import type { Beast, Man } from '../model/pieces';
import { personOf } from '../model/roster';

// Rule book: Moving.

/** The printed rates of movement. */
export interface Rate {
  die: Die;
  /** How many times the throw is halved. */
  halves: number;
}

export const ZULU_PACE = 'd6+3';
export const CURRENT = 'd6';

export function rateOfBeast({ species, isLame, isBlackEagle }: Beast, isWet: boolean): Rate {
  const usual = species === 'mule' || species === 'ox' ? 'd6+2' : '2d6';
  return { die: isWet ? 'd6' : isBlackEagle ? '2d6+2' : usual, halves: Number(isLame) };
}

/** The river and a wound each have a rate of their own. A sprain halves whichever he has. */
export function rateOf(man: Man, isWet: boolean): Rate {
  if (man.mount && man.isMounted) return rateOfBeast(man.mount, isWet);
  const isHurt = man.wounds.some((wound) => wound === 'leg' || wound === 'serious');
  const afoot = personOf(man.id).kind === 'infantry' ? 'd6+1' : 'd6+2';
  return { die: isWet ? 'd6' : afoot, halves: Number(isWet || isHurt) + Number(man.isSprained) };
}

/** Halves are rounded up, as the article does for Coghill. */
export function inchesAt({ halves }: Rate, thrown: number): number {
  return Math.ceil(thrown / (1 << halves));
}
