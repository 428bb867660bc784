import { Refusal } from '../util/refusal';
import { sum, sumOf } from '../util/sums';
import { plainly, wholeNumberIn } from '../util/typed-numbers';
import { type Handful, type Parts, partsIn } from './dice-notation';
import type { Random } from './random';

/** Dice by their usual name: d6, d100, 2d6, d10-1, d8+d12, 2d20kh, or d66 for tens and units. */
export type Die = string;

/** A d10 that reads from 0 to 9. */
export const NOUGHT_TO_NINE = 'd10-1';
/** One card from a pack, scored from 1 to 52 as `cardScoring` says. */
export const CARD = 'card';
const MOST_DICE = 20;
export const MOST_SCORES = 10_000;
/** The odds of dice that are kept are found by going through every throw. */
const MOST_THROWS = 200_000;

/** As a player would say it. */
export function nameOfDie(die: Die): string {
  return die === NOUGHT_TO_NINE ? 'd10 (0–9)' : die;
}

const knownDice = new Map<Die, Parts>();

function partsOf(die: Die): Parts {
  const parts = knownDice.get(die) ?? partsIn(die === CARD ? 'd52' : die);
  knownDice.set(die, parts);
  return parts;
}

export function isDie(die: string): boolean {
  const { handfuls, added } = partsOf(die);
  const dice = sumOf(handfuls, (handful) => handful.dice);
  const [lowest, highest] = rangeOf(die);
  return (
    handfuls.every(isSound) &&
    dice >= 1 &&
    dice <= MOST_DICE &&
    lowest >= 0 &&
    highest - added <= MOST_SCORES
  );
}

function isSound({ dice, sides, keep }: Handful): boolean {
  if (keep === undefined) return dice > 0;
  return keep !== 0 && Math.abs(keep) <= dice && sides ** dice <= MOST_THROWS;
}

function scoreOf({ keep, worth }: Handful, faces: number[]): number {
  if (keep === undefined) return sum(faces) * worth;
  const inOrder = faces.toSorted((one, other) => (other - one) * keep);
  return sum(inOrder.slice(0, Math.abs(keep)));
}

/** The score of each throw of a handful. All are equally likely. */
function everyThrow(handful: Handful): number[] {
  const { dice, sides } = handful;
  return Array.from({ length: sides ** dice }, (_, count) =>
    scoreOf(
      handful,
      Array.from({ length: dice }, (__, at) => (Math.floor(count / sides ** at) % sides) + 1),
    ),
  );
}

/** The chances of each total, once one of these scores is added to it. */
function withOneOf(chances: Map<number, number>, scores: number[]): Map<number, number> {
  const ways = new Map<number, number>();
  for (const score of scores) ways.set(score, (ways.get(score) ?? 0) + 1);
  const next = new Map<number, number>();
  for (const [total, chance] of chances) {
    for (const [score, count] of ways) {
      next.set(total + score, (next.get(total + score) ?? 0) + (chance * count) / scores.length);
    }
  }
  return next;
}

const knownScores = new Map<Die, ReadonlyMap<number, number>>();

/** Every score that the dice can show, lowest first, with its chance. */
export function scoresOf(die: Die): ReadonlyMap<number, number> {
  const scores = knownScores.get(die) ?? countScores(die);
  knownScores.set(die, scores);
  return scores;
}

function countScores(die: Die): Map<number, number> {
  if (!isDie(die)) {
    throw new Refusal(
      `Its die would be ${die}. A table takes 1 to ${MOST_DICE} dice, with scores from 0 to ${MOST_SCORES}, and keeps the best or worst only of a few.`,
    );
  }
  const { handfuls, added } = partsOf(die);
  const chances = handfuls
    .flatMap((handful) =>
      handful.keep ? [handful] : Array<Handful>(handful.dice).fill({ ...handful, dice: 1 }),
    )
    .map(everyThrow)
    .reduce(withOneOf, new Map([[added, 1]]));
  return new Map([...chances].toSorted(([one], [other]) => one - other));
}

/** The total if each die shows the face that it is given. */
function totalOf(die: Die, faceOf: (sides: number) => number): number {
  const { handfuls, added } = partsOf(die);
  let total = added;
  for (const handful of handfuls) {
    const faces = [];
    while (faces.length < handful.dice) faces.push(faceOf(handful.sides));
    total += scoreOf(handful, faces);
  }
  return total;
}

export function rangeOf(die: Die): [lowest: number, highest: number] {
  return [totalOf(die, () => 1), totalOf(die, (sides) => sides)];
}

export function throwDice(die: Die, random: Random): number {
  return totalOf(die, (sides) => random.between(1, sides));
}

export function canShow(die: Die, roll: number): boolean {
  return scoresOf(die).has(roll);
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
