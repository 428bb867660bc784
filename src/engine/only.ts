/** The named fields and no others, so that one added later is left out until it is named. */
export function only<Whole extends object, const Key extends keyof Whole>(
  whole: Whole,
  keys: readonly Key[],
): Pick<Whole, Key> {
  const part = {} as Pick<Whole, Key>;
  for (const key of keys) if (whole[key] !== undefined) part[key] = whole[key];
  return part;
}
