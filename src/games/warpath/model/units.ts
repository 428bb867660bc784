import * as z from 'zod/mini';
import {
  between,
  count,
  described,
  extended,
  id,
  name,
  ordinal,
  shareOut,
  text,
} from '../../../engine';
import { clamp } from '../../../terrain';
import { type Labels, wordsOf } from './period';
export const UNIT_KINDS = ['foot', 'light', 'horse', 'gun'] as const;
export const QUALITIES = ['raw', 'trained', 'veteran'] as const;
/** In one place or posting of a scenario. Play may bring more together. */
export const MOST_UNITS = 50;

const unitFields = {
  name,
  kind: z.enum(UNIT_KINDS),
  strength: between(1, Number.MAX_SAFE_INTEGER),
  quality: z.enum(QUALITIES),
  notes: described('Whatever the player’s own rules need.', z.optional(text)),
};

export const unitsSchema = z.array(
  z.object({
    id: described('A detachment has the id of its unit.', id),
    ...unitFields,
    tribe: described('For warriors, their village.', z.optional(id)),
    wins: described('Toward its next quality.', z.optional(count)),
  }),
);

export const listedUnitsSchema = described(
  'They add up to its strength. Without them it is given plain ones.',
  z.optional(
    z.array(z.object({ id: z.optional(id), ...unitFields })).check(z.maxLength(MOST_UNITS)),
  ),
);

export type Unit = Readonly<z.infer<typeof unitsSchema>[number]>;
export type ListedUnit = NonNullable<z.infer<typeof listedUnitsSchema>>[number];

/** The same units, brought to a new total by size. One that is left with nobody is dropped. */
export function fitted<Some extends { strength: number }>(
  units: readonly Some[],
  total: number,
): Some[] {
  const shares = shareOut(
    total,
    units.map(({ strength }) => strength),
  );
  return units
    .map((unit, index) => ({ ...unit, strength: shares[index] ?? 0 }))
    .filter(({ strength }) => strength > 0);
}

export type Troops =
  | 'regulars'
  | 'militia'
  | 'refugees'
  | 'warriors'
  | 'rangers'
  | 'allies'
  | 'foreigners';

/** Which of the labels a force's men go by. */
export function troopsCalled({
  kind,
  rangers,
  fightsAs,
}: {
  kind: Troops;
  rangers?: boolean | undefined;
  fightsAs?: string | undefined;
}): Troops {
  if (kind === 'warriors') return fightsAs ? 'foreigners' : kind;
  return fightsAs ? 'allies' : rangers ? 'rangers' : kind;
}

/** More would be a long list for a fight, however large the place. */
const MOST_PLAIN_UNITS = 6;

/** Companies of about the usual size, named for a place or a commander. */
export function plainUnits(
  { labels, figures }: { labels: Labels; figures: { company: number } },
  owner: string,
  troops: Troops,
  men: number,
): ListedUnit[] {
  const words = wordsOf({ labels });
  const count = clamp(Math.round(men / figures.company), 1, MOST_PLAIN_UNITS);
  const whole = `${owner.slice(0, 90)} ${words[troops].slice(0, 50)}`;
  const part = troops === 'warriors' ? 'band' : words.company.slice(0, 50);
  const units = Array.from({ length: count }, (_, index) => ({
    name: count === 1 ? whole : `${whole}, ${ordinal(index + 1)} ${part}`,
    kind: ['warriors', 'rangers', 'allies'].includes(troops)
      ? ('light' as const)
      : ('foot' as const),
    strength: 1,
    quality: 'trained' as const,
  }));
  return fitted(units, men);
}

export function numbered(units: readonly ListedUnit[], owner: string, tribe?: string): Unit[] {
  return units.map((unit, index) =>
    extended(unit, {
      id: unit.id ?? `${owner.slice(0, 50)}/${index + 1}`,
      ...(tribe !== undefined && { tribe }),
    }),
  );
}

/** All that is known of men who have been counted, and not met. */
export function unknownUnits({ id, strength }: { id: string; strength: number }): Unit[] {
  return strength > 0
    ? [
        {
          id: `${id.slice(0, 50)}/?`,
          name: 'Not known',
          kind: 'foot',
          strength,
          quality: 'trained',
        },
      ]
    : [];
}

export function isKnown({ id }: Pick<Unit, 'id'>): boolean {
  return !id.endsWith('/?');
}

/** Names one unit's men in one body, since a unit may be in several. */
export function partOf(body: string, unit: string): string {
  return `${body} ${unit}`;
}
