import { Refusal } from './refusal';

/** A die by its usual name: d3, d6, d100. */
export type Die = string;

export function sidesOf(die: Die): number {
  return Number(die.slice(1));
}

export function canShow(die: Die, roll: number): boolean {
  return Number.isInteger(roll) && roll >= 1 && roll <= sidesOf(die);
}

/** Reads what a player's own dice showed: 7, 07, 00, or tens and units as `00 2`. */
export function readThrow(die: Die, typed: string): number {
  const shown = typed.trim();
  const roll = die === 'd100' ? readPercentile(shown) : readDigits(shown);
  if (canShow(die, roll)) return roll;
  const hint =
    die === 'd100'
      ? 'Type 1 to 100, 00 for 100, or tens and units such as 70 3.'
      : `Type 1 to ${sidesOf(die)}.`;
  throw new Refusal(shown ? `A ${die} cannot show “${shown}”. ${hint}` : hint);
}

function readDigits(shown: string): number {
  return /^(0?\d|[1-9]\d+)$/.test(shown) ? Number(shown) : NaN;
}

function readPercentile(shown: string): number {
  if (shown === '00') return 100;
  const pair = /^(\d)0?[\s,+]+(\d)$/.exec(shown);
  if (!pair) return readDigits(shown);
  return Number(pair[1]) * 10 + Number(pair[2]) || 100;
}
