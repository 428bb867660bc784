// What a name such as "2d20kh" or "d8+d12" says to throw.

/** Dice of one size, whose faces are added up. */
export interface Handful {
  dice: number;
  sides: number;
  /** What the handful counts for: 10 for the tens of a d66. */
  worth: number;
  /** How many of the highest count, or of the lowest if it is negative. */
  keep?: number;
}

export interface Parts {
  handfuls: Handful[];
  added: number;
}

const HANDFUL = String.raw`\d{0,2}d[1-9]\d{0,4}(?:k[hl]\d{0,2})?`;
export const NOTATION = String.raw`${HANDFUL}(?:\+${HANDFUL}){0,3}(?:[+-]\d{1,4})?`;

/** Dice that are read as digits and not added. The flat die of that size is written `1d66`. */
export function isReadAsDigits(die: string): boolean {
  return /^d([468])\1{1,3}$/.test(die);
}

function handfulOf(term: string): Handful {
  const [, dice, sides, end, kept] = /(\d*)d(\d+)(?:k(.)(\d*))?/.exec(term) ?? [];
  const keep = end ? Number(kept || 1) * (end === 'l' ? -1 : 1) : undefined;
  return { dice: Number(dice || 1), sides: Number(sides), worth: 1, keep };
}

/** No handfuls for a name that is not one of dice. */
export function partsIn(die: string): Parts {
  if (isReadAsDigits(die)) {
    const handfuls = Array.from({ length: die.length - 1 }, (_, place) => ({
      dice: 1,
      sides: Number(die[1]),
      worth: 10 ** (die.length - 2 - place),
    }));
    return { handfuls, added: 0 };
  }
  const terms = new RegExp(`^${NOTATION}$`).test(die) ? die.match(/\d*d[\dkhl]+/g) : null;
  return { handfuls: terms?.map(handfulOf) ?? [], added: Number(/[+-]\d+$/.exec(die)?.[0] ?? 0) };
}
