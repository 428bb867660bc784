import { dequal } from 'dequal/lite';

/** The named fields and no others, so that one added later is left out until it is named. */
export function only<Whole extends object, const Key extends keyof Whole>(
  whole: Whole,
  keys: readonly Key[],
): Pick<Whole, Key> {
  const part = {} as Pick<Whole, Key>;
  for (const key of keys) if (whole[key] !== undefined) part[key] = whole[key];
  return part;
}

/**
 * The same as `{ ...base, ...more }`, for what is made at every roll or order. Node 20 gives each
 * object that opens with a spread and then gains a field a shape of its own, which makes every
 * later read of it slow.
 */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Base & More {
  return Object.assign({}, base, more);
}

/** Through JSON, so that the copy shares nothing, even within itself, and can be patched safely. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** The same as `copyOf`, but every part that an earlier copy has too is shared with that copy. */
export function copyBeside<Value>(value: Value, earlier: unknown): Value {
  if (dequal(value, earlier)) return earlier as Value;
  if (!isContainer(value) || !isContainer(earlier)) return copyOf(value ?? null) as Value;
  if (Array.isArray(value))
    return value.map((item: unknown, index) => copyBeside(item, earlier[index])) as Value;
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => [key, copyBeside(part, Object.hasOwn(earlier, key) && earlier[key])]);
  return Object.fromEntries(parts) as Value;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The same keys, each with what `make` gives for its value. */
export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  make: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [
    key,
    make(value, key as Key),
  ]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

/** The list with the item, if it lacked it, and else without. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
