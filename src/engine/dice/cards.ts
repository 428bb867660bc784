import type { Random } from './random';

/** Rank then suit: "AS", "10H", "2C". */
export type Card = string;

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['C', 'D', 'H', 'S'];

/** Lowest first: aces are high, and spades beat hearts, diamonds and clubs. */
export const PACK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

const VALUES = new Map(PACK.map((card, value) => [card, value]));

/** For a table that takes a card: clubs score 1 to 13, then diamonds, hearts, and spades up to 52. */
export function cardScoring(score: number): Card {
  return `${RANKS[(score - 1) % RANKS.length]}${SUITS[Math.floor((score - 1) / RANKS.length)]}`;
}

/** A card for each hand, from as many fresh packs as it takes. */
export function dealCards(hands: number, random: Random): Card[] {
  let cards = PACK;
  while (cards.length < hands) cards = cards.concat(PACK);
  return random.draw(cards, hands);
}

/** Which hand wins. Of twins from two packs, the first dealt. */
export function highestHand(cards: readonly Card[]): number {
  const values = cards.map((card) => VALUES.get(card) ?? -1);
  return values.indexOf(Math.max(...values));
}
