import { type Point, squareNearest } from '../../../terrain';
import type { Man, Party, Warrior } from '../model/pieces';
import type { Flight } from '../model/state';

/** In inches, between the middles of two figures whose bases touch. */
export const CONTACT = 2;

export interface Placed {
  id: string;
  at: Point;
}

/** Those who are neither across nor dead. */
export function fleeing({ men }: Flight): Man[] {
  return men.filter((man) => !man.fate);
}

export function fugitive({ men }: Flight, id: string | null): Man | undefined {
  return men.find((man) => man.id === id && !man.fate);
}

/** Without his spectacles, Brickhill's horse goes as a riderless one. */
export function isBlundering({ hasLostSpectacles, isMounted, marsh, mount }: Man): boolean {
  return hasLostSpectacles && isMounted && !marsh && !mount?.isSpent;
}

export function isOnTable({ status }: Warrior): boolean {
  return status === 'up' || status === 'grounded' || status === 'routing';
}

export function isFighting({ status }: Warrior): boolean {
  return status === 'up' || status === 'grounded';
}

function warriorsOf(parties: readonly Party[], test: (warrior: Warrior) => boolean): Warrior[] {
  const found: Warrior[] = [];
  for (const { warriors } of parties) {
    for (const warrior of warriors) if (test(warrior)) found.push(warrior);
  }
  return found;
}

export function warriorsIn({ parties }: Flight): Warrior[] {
  return warriorsOf(parties, isOnTable);
}

/** The warriors who are in the fight. Pursuers are not, until the head start is over. */
export function enemies({ parties }: Flight): Warrior[] {
  const underWay = parties.filter(({ waits }) => waits !== 'behind');
  return warriorsOf(underWay, isFighting);
}

export function warriorCalled(state: Flight, id: string): Warrior | undefined {
  return warriorsIn(state).find((warrior) => warrior.id === id);
}

export function partyOf({ parties }: Flight, id: string): Party | undefined {
  return parties.find(({ warriors }) => warriors.some((warrior) => warrior.id === id));
}

export function skillOf({ scenario }: Flight, { grade }: Warrior): number {
  return scenario.figures[`${grade}Skill`];
}

export function placeOf(state: Flight, { id, at }: Placed): { subject: string; square: number } {
  return { subject: id, square: squareNearest(state.scenario.field, at) };
}
