import * as z from 'zod/mini';
import { LIMITS } from './limits';

// The building blocks of every stored format. Types are inferred from the schemas, so the code,
// the file checks and the published JSON Schema cannot drift apart.

export function described<Schema extends z.ZodMiniType>(text: string, schema: Schema): Schema {
  return schema.check(z.describe(text));
}

export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.minimum(least), z.maximum(most));
}

/** What a scenario may give. Play adds these up, so a `count` must hold any sum of them. */
export const amount = between(0, 1_000_000_000);
export const count = between(0, Number.MAX_SAFE_INTEGER);
/** A timer may run past the last turn that can be played, but not far. */
export const turn = between(0, 2 * LIMITS.turns + 10);
export const text = z.string().check(z.maxLength(2000));
export const name = z.string().check(z.minLength(1), z.maxLength(200));
export const id = z.string().check(z.minLength(1), z.maxLength(60));
export const square = described('A square, numbered y * width + x from the north-west.', amount);
