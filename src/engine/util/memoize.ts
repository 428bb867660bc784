/** Works a thing out once for each object. Only for objects that are replaced, never changed. */
export function memoize<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  // The same one is mostly asked for again and again, and a weak map is slow.
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key === key) return last.value;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    last = { key, value };
    return value;
  };
}
