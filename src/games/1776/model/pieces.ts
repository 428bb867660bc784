import * as z from 'zod/mini';
import { described, id } from '../../../engine';
import { AREAS, LOCATIONS, TOWNS } from './chart';
import { type Units, unitsSchema } from './units';

export const placeSchema = described(
  'A town, or a location of the off-board chart.',
  z.enum([...TOWNS, ...LOCATIONS]),
);

export const forceSchema = z.object({
  id,
  role: described(
    'All but the first are American.',
    z.enum(['british', 'army', 'detachment', 'garrison']),
  ),
  at: placeSchema,
  isInField: described('Near its town, and not in it.', z.boolean()),
  isEntrenched: z.boolean(),
  units: unitsSchema,
  hasMoved: described('An American, at his last chance to move on the chart.', z.boolean()),
  isByBateau: described('A British force, this month.', z.boolean()),
  cameFrom: described('The area from which it entered its own.', z.nullable(z.enum(AREAS))),
  foe: described(
    'For an American, the British force in its hex or that it marches on.',
    z.nullable(id),
  ),
  isAttacking: z.boolean(),
});

export type Force = z.infer<typeof forceSchema>;

export function newForce(forceId: string, role: Force['role'], at: string, units: Units): Force {
  const still = { isInField: false, isEntrenched: false, hasMoved: false, isByBateau: false };
  return { id: forceId, role, at, units, ...still, cameFrom: null, foe: null, isAttacking: false };
}
