import * as z from 'zod/mini';
import { described, id, square } from '../../../engine/fields';

export const hearsaySchema = z.object({
  ruins: described(
    'Who has seen or heard that a place has fallen. Null for everybody.',
    z.array(z.object({ id, knownTo: z.nullable(z.array(id)) })),
  ),
  tracks: described(
    'The squares that each force has passed through, the latest last.',
    z.array(z.object({ id, squares: z.array(square) })),
  ),
});

export type Hearsay = z.infer<typeof hearsaySchema>;
