export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Shares a whole number by size, exactly: the largest remainders take what is left over. */
export function shareOut(total: number, sizes: readonly number[]): number[] {
  const whole = sum(sizes);
  if (sizes.length === 1 && whole > 0) return [total];
  if (whole === 0) return sizes.map(() => 0);
  const shares = sizes.map((size) => Math.floor((total * size) / whole));
  const left = total - sum(shares);
  if (left === 0) return shares;
  const favoured = sizes
    .map((size, index) => ({ index, remainder: (total * size) % whole }))
    .toSorted((a, b) => b.remainder - a.remainder)
    .slice(0, left);
  return shares.map((share, index) => share + Number(favoured.some((one) => one.index === index)));
}
