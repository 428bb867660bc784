import * as z from 'zod/mini';
import { between, described, LIMITS, square } from '../../engine';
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

const pictureId = z.string().check(z.regex(/^[0-9a-f]{16}$/));

const FARTHEST = 100_000;
const offset = z.number().check(z.minimum(-FARTHEST), z.maximum(FARTHEST));

/** Which picture stands in for the drawn terrain, and how the grid lies on it, in its upright pixels. */
export const pictureFitSchema = z.object({
  id: described('A key of the file’s "pictures".', pictureId),
  left: described('From the picture’s left edge to the grid’s, in pixels.', offset),
  top: described('From the picture’s top edge to the grid’s, in pixels.', offset),
  square: described(
    'A square’s side, in pixels.',
    z.number().check(z.minimum(0.1), z.maximum(FARTHEST)),
  ),
});

export type PictureFit = z.infer<typeof pictureFitSchema>;
