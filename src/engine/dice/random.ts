import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A seeded source of chance that gives the same numbers in every browser. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static fromSeed(seed: string): Random {
    const generator = xoroshiro128plus(hash(seed));
    // Neighbouring seeds start alike until the state is mixed.
    generator.jump();
    return new Random(generator);
  }

  static fromState(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  get state(): number[] {
    return this.generator.getState().slice();
  }

  /** A whole number, both ends included. */
  between(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  /** Up to `count` of the items, in a random order. */
  draw<Item>(items: readonly Item[], count: number = items.length): Item[] {
    const left = [...items];
    const drawn: Item[] = [];
    while (drawn.length < count && left.length > 0) {
      drawn.push(...left.splice(this.between(0, left.length - 1), 1));
    }
    return drawn;
  }
}

/** The `dice` of a new game's state. */
export function firstDice(seed: string): number[] {
  return Random.fromSeed(`dice ${seed}`).state;
}

/** FNV-1a, so that any text can be a seed. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value;
}
