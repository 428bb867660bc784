import { LIMITS, Refusal } from '../engine';

export function readSeed(typed: string): string {
  const seed = typed.trim();
  if (seed === '') throw new Refusal('A seed cannot be empty.');
  if (seed.length > LIMITS.seedLength) {
    throw new Refusal(`A seed cannot be longer than the limit of ${LIMITS.seedLength} characters.`);
  }
  return seed;
}

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return String(100_000 + (value % 900_000));
}

/** A campaign’s key in the library. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
