import * as z from 'zod/mini';
import { between, described, square } from '../engine/fields';
import { LIMITS } from '../engine/limits';
import type { Ground } from './ground';

export const groundSchema: z.ZodMiniType<Ground> = z.object({
  width: between(2, LIMITS.mapSide),
  height: between(2, LIMITS.mapSide),
  terrain: described(
    'A string for each row, north first: "." clear, "f" forest, "^" rough, "~" lake.',
    z.array(z.string().check(z.regex(/^[.f^~]+$/))).check(z.maxLength(LIMITS.mapSide)),
  ),
  roads: described('Runs of neighbouring squares.', z.array(z.array(square))),
  rivers: described('Runs of squares, from source to mouth.', z.array(z.array(square))),
});
