import { create, type Delta, type DiffContext } from 'jsondiffpatch';
import { copyOf } from '../util/objects';

// The difference between two JSON values, in jsondiffpatch's format, and applying it both ways.

export type Change = Delta | null;

const differ = create({
  objectHash: (item: object | null) =>
    item && 'id' in item && typeof item.id === 'string' ? item.id : JSON.stringify(item),
  arrays: { detectMove: false },
});

/** The format marks a list with `_t`, and the library mistakes `constructor` and its like. */
function hasReservedKey(value: unknown): boolean {
  return Object.keys(value as object).some((key) => key === '_t' || key in Object.prototype);
}

function replaceIfReserved(given: unknown): void {
  const context = given as DiffContext;
  const { left, right, leftType, leftIsArray } = context;
  if (leftType !== 'object' || leftIsArray || ![left, right].some(hasReservedKey)) return;
  const isSame = JSON.stringify(left) === JSON.stringify(right);
  context.setResult(isSame ? undefined : [left, right]).exit();
}

differ.processor
  .pipe('diff')
  .before('objects', Object.assign(replaceIfReserved, { filterName: 'reserved' }));

export function changeBetween(before: unknown, after: unknown): Change {
  return copyOf(differ.diff(before, after) ?? null);
}

/** Changes an object in place. */
export function apply(value: unknown, change: Change): void {
  if (change) differ.patch(value, copyOf(change));
}

/** The library's own `reverse` loses an edited item's place when others were inserted ahead of it. */
export function inverseOf(change: Change): Change {
  return change && (invert(change) as Delta);
}

function invert(delta: unknown): unknown {
  if (Array.isArray(delta)) {
    const [first, second] = delta as unknown[];
    if (delta.length === 1) return [first, 0, 0];
    if (delta.length === 2) return [second, first];
    if (delta[2] === 0) return [first];
  } else if (typeof delta === 'object' && delta !== null) {
    const parts = Object.entries(delta);
    return '_t' in delta
      ? invertList(parts.filter(([key]) => key !== '_t'))
      : Object.fromEntries(parts.map(([key, part]) => [key, invert(part)]));
  }
  throw new Error('It is no change that Warpath writes.');
}

/** A removal is keyed `_n` by its place in the old list; the rest, `n` by their place in the new. */
function invertList(parts: [string, unknown][]): object {
  const isInsertion = (part: unknown): boolean => Array.isArray(part) && part.length === 1;
  const inserted = parts.filter(([, part]) => isInsertion(part)).map(([key]) => Number(key));
  const removed = parts
    .filter(([key]) => key.startsWith('_'))
    .map(([key]) => Number(key.slice(1)))
    .toSorted((a, b) => a - b);
  const oldPlaceOf = (index: number): number =>
    removed.reduce(
      (place, gone) => (gone <= place ? place + 1 : place),
      index - inserted.filter((other) => other < index).length,
    );
  const inverse: Record<string, unknown> = { _t: 'a' };
  for (const [key, part] of parts) {
    if (key.startsWith('_')) inverse[key.slice(1)] = invert(part);
    else inverse[isInsertion(part) ? `_${key}` : oldPlaceOf(Number(key))] = invert(part);
  }
  return inverse;
}
