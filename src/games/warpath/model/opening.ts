import * as z from 'zod/mini';
import { between, described, id, square } from '../../../engine';

export const firstOrderSchema = described(
  'To defend a fort or a settlement, or to attack a village.',
  z.object({ kind: z.enum(['defend', 'attack']), target: id }),
);

const partySchema = z.object({
  home: described('Its village, which has risen, and from whose strength it is taken.', id),
  square,
  strength: between(1, 1_000_000),
  target: described('A settlement or a fort.', id),
  assaultOn: described(
    'If it already invests its target, the day of the assault.',
    z.optional(between(1, 1000)),
  ),
});

const riderSchema = z.object({
  from: described('The place where he starts.', id),
  to: described('A fort, "ghq", or "force-1" for the first of the forces.', id),
  about: described('The besieged place of which he brings word.', id),
});

export const openingSchema = described(
  'What is already under way on the first morning.',
  z.object({
    parties: z.array(partySchema).check(z.maxLength(100)),
    couriers: z.array(riderSchema).check(z.maxLength(100)),
  }),
);
