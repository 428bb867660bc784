/** NaN unless it is plain digits: `Number` alone would take a blank for 0, and "1e2" for 100. */
export function wholeNumberIn(typed: string): number {
  return /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
}
