import type { Random } from './random';
import { Refusal } from './refusal';
import { sum } from './sums';
import { plainly, wholeNumberIn } from './typed-numbers';

/** Dice by their usual name: d6, d100, 2d6, d10-1, or d66 for two d6 read as tens and units. */
export type Die = string;

export const TENS_AND_UNITS = 'd66';
/** A d10 that reads from 0 to 9. */
export const NOUGHT_TO_NINE = 'd10-1';
/** One card from a pack, scored from 1 to 52 as `cardScoring` says. */
export const CARD = 'card';
const MOST_DICE = 20;
const MOST_SCORES = 10_000;

/** As a player would say it. */
export function nameOfDie(die: Die): string {
  return die === NOUGHT_TO_NINE ? 'd10 (0–9)' : die;
}

interface Parts {
  dice: number;
  sides: number;
  added: number;
}

const knownDice = new Map<Die, Parts>();

function partsOf(die: Die): Parts {
  const known = knownDice.get(die);
  if (known) return known;
  const [, dice, sides, added] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(die === CARD ? 'd52' : die) ?? [];
  const parts = { dice: Number(dice || 1), sides: Number(sides), added: Number(added ?? 0) };
  knownDice.set(die, parts);
  return parts;
}

export function isDie(die: string): boolean {
  const { dice, sides, added } = partsOf(die);
  const isFew = dice >= 1 && dice <= MOST_DICE && sides >= 1 && dice * sides <= MOST_SCORES;
  return isFew && dice + added >= 0 && added <= MOST_SCORES;
}

/** The chances of each total after one more die is added. */
function withOneMore(chances: number[], sides: number): number[] {
  return Array.from({ length: chances.length + sides - 1 }, (_, total) => {
    const leadingHere = chances.slice(Math.max(0, total - sides + 1), total + 1);
    return sum(leadingHere) / sides;
  });
}

const knownScores = new Map<Die, ReadonlyMap<number, number>>();

/** Every score that the dice can show, lowest first, with its chance. */
export function scoresOf(die: Die): ReadonlyMap<number, number> {
  const scores = knownScores.get(die) ?? countScores(die);
  knownScores.set(die, scores);
  return scores;
}

function countScores(die: Die): Map<number, number> {
  if (die === TENS_AND_UNITS) {
    const faces = [1, 2, 3, 4, 5, 6];
    return new Map(faces.flatMap((tens) => faces.map((units) => [tens * 10 + units, 1 / 36])));
  }
  if (!isDie(die)) {
    throw new Refusal(
      `Its die would be ${die}. A table takes 1 to ${MOST_DICE} dice, with scores from 0 to ${MOST_SCORES}.`,
    );
  }
  const { dice, sides, added } = partsOf(die);
  let chances = [1];
  for (let thrown = 0; thrown < dice; thrown++) chances = withOneMore(chances, sides);
  return new Map(chances.map((chance, index) => [dice + added + index, chance]));
}

export function rangeOf(die: Die): [lowest: number, highest: number] {
  const { dice, sides, added } = partsOf(die);
  return die === TENS_AND_UNITS ? [11, 66] : [dice + added, dice * sides + added];
}

export function throwDice(die: Die, random: Random): number {
  if (die === TENS_AND_UNITS) return random.between(1, 6) * 10 + random.between(1, 6);
  const { dice, sides, added } = partsOf(die);
  let total = added;
  for (let thrown = 0; thrown < dice; thrown++) total += random.between(1, sides);
  return total;
}

export function canShow(die: Die, roll: number): boolean {
  if (die === TENS_AND_UNITS) return scoresOf(die).has(roll);
  const [lowest, highest] = rangeOf(die);
  return Number.isInteger(roll) && roll >= lowest && roll <= highest;
}

/** Reads what a player's own dice showed: 7, 07, 00, or tens and units as `00 2`, `00.2` or `002`. */
export function readThrow(die: Die, typed: string): number {
  const shown = plainly(typed);
  if (die === NOUGHT_TO_NINE && shown === '10') return 0;
  const roll = die === 'd100' ? readPercentile(shown) : readDigits(shown);
  if (canShow(die, roll)) return roll;
  const hint =
    die === 'd100'
      ? 'Type 1 to 100, 00 for 100, or tens and units such as 70 3 or 70.3.'
      : `Type ${rangeOf(die).join(' to ')}.`;
  throw new Refusal(shown ? `A ${nameOfDie(die)} cannot show “${shown}”. ${hint}` : hint);
}

function readDigits(shown: string): number {
  return shown === '00' ? NaN : wholeNumberIn(shown);
}

function readPercentile(shown: string): number {
  if (shown === '00' || shown === '000') return 100;
  // A phone's keypad has a point or a comma, and no space. "5.5" is more like a fraction than a throw.
  const pair = /^(\d)(?:0?[ ,+]+|0\.)(\d)$/.exec(shown);
  if (!pair) return readDigits(shown);
  return Number(pair[1]) * 10 + Number(pair[2]) || 100;
}
