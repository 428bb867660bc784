import * as z from 'zod/mini';
import { count as anyCount, described, sumOf } from '../../../engine';

export const SIDES = ['british', 'american'] as const;
export type Side = (typeof SIDES)[number];

/** Cheapest first, which is the order in which they are lost to a raid or left in a fort. */
const TROOPS = {
  british: ['TM', 'I', 'TMd', 'BR', 'BRd'],
  american: ['RM', 'CA', 'FR', 'RMd', 'CAd'],
} as const;
/** What is captured when no troops are left with it. */
export const STORES = ['S', 'M', 'A', 'B'] as const;
export const SHIPS = ['BF', 'TR'] as const;
export const KINDS = [
  'BR',
  'BRd',
  'CA',
  'CAd',
  'FR',
  'TM',
  'TMd',
  'RM',
  'RMd',
  'I',
  'S',
  'M',
  'A',
  'F',
  'B',
  ...SHIPS,
] as const;
export const ALL_TROOPS = [...TROOPS.british, ...TROOPS.american];
export const MOST_UNITS = 999;

export type Kind = (typeof KINDS)[number];
export type Units = Partial<Record<Kind, number>>;

export function unitsSchemaOf(each: z.ZodMiniInt): z.ZodMiniType<Units> {
  return described(
    'Counters by kind. BR, TM, CA, RM, FR and I are strength points, and a trailing d is dragoons.',
    z.partialRecord(z.enum(KINDS), each),
  );
}

export const unitsSchema = unitsSchemaOf(anyCount);

export function kindsOf(side: Side): Kind[] {
  const foreign: readonly Kind[] =
    side === 'british' ? TROOPS.american : [...TROOPS.british, ...SHIPS];
  return KINDS.filter((kind) => !foreign.includes(kind));
}

export function countOf(units: Units, kinds: readonly Kind[] = KINDS): number {
  return sumOf(kinds, (kind) => units[kind] ?? 0);
}

export function strengthOf(units: Units): number {
  const {
    BR = 0,
    BRd = 0,
    CA = 0,
    CAd = 0,
    FR = 0,
    TM = 0,
    TMd = 0,
    RM = 0,
    RMd = 0,
    I = 0,
  } = units;
  // Spelt out, since no sum is asked for more often.
  return BR + BRd + CA + CAd + FR + TM + TMd + RM + RMd + I;
}

/** Noughts are left out. */
export function unitsBy(count: (kind: Kind) => number, kinds: readonly Kind[] = KINDS): Units {
  const units: Units = {};
  for (const kind of kinds) {
    const many = count(kind);
    if (many > 0) units[kind] = many;
  }
  return units;
}

export function plus(...parts: Units[]): Units {
  return unitsBy((kind) => sumOf(parts, (part) => part[kind] ?? 0));
}

export function minus(units: Units, part: Units): Units {
  return unitsBy((kind) => (units[kind] ?? 0) - (part[kind] ?? 0));
}

export function only(units: Units, kinds: readonly Kind[]): Units {
  return unitsBy((kind) => units[kind] ?? 0, kinds);
}

/** So many strength points, cheapest first. */
export function cheapest(units: Units, strength: number): Units {
  let left = strength;
  return unitsBy((kind) => {
    const taken = Math.min(left, units[kind] ?? 0);
    left -= taken;
    return taken;
  }, ALL_TROOPS);
}

/** Half the strength, rounded down, with half of each kind as nearly as can be. */
export function halfOf(units: Units): Units {
  const even = unitsBy((kind) => Math.floor((units[kind] ?? 0) / 2));
  const odd = unitsBy((kind) => (units[kind] ?? 0) % 2);
  return plus(even, cheapest(odd, Math.floor(strengthOf(units) / 2) - strengthOf(even)));
}

export function isRegular(units: Units): boolean {
  return 2 * countOf(units, ['BR', 'BRd', 'CA', 'CAd', 'FR']) >= strengthOf(units);
}

/** Light infantry, dragoons and Native allies: those who scout and pursue. */
export function lightTroopsIn(units: Units): number {
  return Math.floor((units.BR ?? 0) / 10) + countOf(units, ['BRd', 'TMd', 'I']);
}

export const UNIT_NAMES: Record<Kind, [one: string, many: string]> = {
  BR: ['British regular', 'British regulars'],
  BRd: ['British dragoon', 'British dragoons'],
  CA: ['Continental', 'Continentals'],
  CAd: ['Continental dragoon', 'Continental dragoons'],
  FR: ['French regular', 'French regulars'],
  TM: ['Tory militia', 'Tory militia'],
  TMd: ['Tory dragoon', 'Tory dragoons'],
  RM: ['rebel militia', 'rebel militia'],
  RMd: ['rebel dragoon', 'rebel dragoons'],
  I: ['Native ally', 'Native allies'],
  S: ['supply', 'supplies'],
  M: ['magazine', 'magazines'],
  A: ['artillery', 'artillery'],
  F: ['fort', 'forts'],
  B: ['bateau', 'bateaux'],
  BF: ['battle fleet', 'battle fleets'],
  TR: ['transport', 'transports'],
};
