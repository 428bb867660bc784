import {
  KINDS,
  minus,
  plus,
  strengthOf,
  UNIT_NAMES,
  type Units,
  whereIs,
} from '../../../src/games/1776';

const WHERE = '((?:at|near) [A-Z][^,:.]*?)';

function countersIn(words: string) {
  const counters = words.split(/, | and /).map((part) => {
    const [, count, name] = /^(\d+) (.+)$/.exec(part)!;
    return [KINDS.find((kind) => UNIT_NAMES[kind].includes(name!))!, Number(count)];
  });
  return Object.fromEntries(counters);
}

/** A player's board. It knows only the words of the app's instructions, and what he did himself. */
export class Tabletop {
  /** Counters by side and place, as in "american near Boston". */
  readonly stacks: Record<string, Units> = {};

  constructor(forces) {
    for (const force of forces) this.put(force);
  }

  /** Nothing for a force on the chart. */
  put(force, units = force.units) {
    if (!whereIs(force).startsWith('in ')) this.add(sideOf(force), whereIs(force), units);
  }

  lift(force, units = force.units) {
    if (!whereIs(force).startsWith('in ')) this.take(sideOf(force), whereIs(force), units);
  }

  at(side, where) {
    return this.stacks[`${side} ${where}`] ?? {};
  }

  hasTroops(side, where) {
    return strengthOf(this.at(side, where)) > 0;
  }

  add(side, where, units) {
    this.set(side, where, plus(this.at(side, where), units));
  }

  take(side, where, units) {
    const there = this.at(side, where);
    const short = KINDS.find((kind) => (units[kind] ?? 0) > (there[kind] ?? 0));
    if (short) throw new Error(`The ${side} side has too few ${short} ${where}.`);
    this.set(side, where, minus(there, units));
  }

  obey(instruction: string) {
    const carry = (side, from, other, to, words) => {
      this.take(side, from, countersIn(words));
      this.add(other, to, countersIn(words));
    };
    const readings: Record<string, (...parts: string[]) => void> = {
      'Place (.+?)(?:, entrenched,)? (in|within one hex of) (.+)': (words, how, town) =>
        this.add('american', `${how === 'in' ? 'at' : 'near'} ${town}`, countersIn(words)),
      [`Add (.+) to the Americans ${WHERE}`]: (words, where) =>
        this.add('american', where, countersIn(words)),
      [`Take (.+) off the board ${WHERE}`]: (words, where) =>
        this.take('american', where, countersIn(words)),
      'Move (.+) from (.+) into (?:the hex of the British force )?(.+)': (words, from, to) =>
        carry('american', located(from), 'american', located(to), words),
      [`Remove the fort ${WHERE}, and take (.+) off the board`]: (where, words) =>
        this.take('american', where, { ...countersIn(words), F: 1 }),
      [`Remove (.+) from the British force ${WHERE}`]: (words, where) =>
        this.take('british', where, countersIn(words)),
      [`Remove (.+) ${WHERE}, which the (\\w+) have left without troops`]: (words, where, side) =>
        this.take(side === 'British' ? 'british' : 'american', where, countersIn(words)),
      [`Replace a British magazine ${WHERE} with a supply unit`]: (where) => {
        this.take('british', where, { M: 1 });
        this.add('british', where, { S: 1 });
      },
      [`Give the Americans what they have captured ${WHERE}: (.+)`]: (where, words) =>
        carry('british', where, 'american', where, words),
      [`Give the British what they have captured ${WHERE}: (.+)`]: (where, words) =>
        carry('american', where, 'british', where, words),
    };
    for (const [pattern, deed] of Object.entries(readings)) {
      const parts = new RegExp(`^${pattern}\\.$`).exec(instruction);
      if (parts) return deed(...parts.slice(1));
    }
    throw new Error(`The player cannot follow “${instruction}”`);
  }

  private set(side, where, units) {
    if (Object.keys(units).length > 0) this.stacks[`${side} ${where}`] = units;
    else delete this.stacks[`${side} ${where}`];
  }
}

const sideOf = ({ role }) => (role === 'british' ? 'british' : 'american');
const located = (words: string) => (/^(at|near) /.test(words) ? words : `at ${words}`);
