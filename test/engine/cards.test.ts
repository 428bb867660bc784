import { describe, expect, it } from 'vitest';
import { dealCards, highestHand, Random } from '../../src/engine';

const deal = (hands) => dealCards(hands, Random.fromSeed('cards'));

describe('the highest hand', () => {
  it('goes by rank before suit, with aces high', () => {
    const rising = '2S 3C 4C 5C 6C 7C 8C 9S 10C JC QC KS AC'.split(' ');
    const winners = rising.slice(1).map((card, index) => highestHand([rising[index], card]));
    expect(winners).toEqual(Array(12).fill(1));
  });

  it.each([
    [['7C', '7S', '7H', '7D'], 1],
    [['7C', '7D', '7H'], 2],
    [['7C', '7D'], 1],
  ])('goes by spades, hearts, diamonds, clubs: %j', (cards, winner) => {
    expect(highestHand(cards)).toBe(winner);
  });

  it('is the first dealt of twins from two packs', () => {
    expect(highestHand(['2C', 'AS', 'AS'])).toBe(1);
  });
});

describe('a deal', () => {
  it('comes from one pack for up to 52 hands', () => {
    expect(new Set(deal(52)).size).toBe(52);
  });

  it.each([
    [53, 2],
    [104, 2],
    [500, 10],
  ])('for %i hands comes from %i packs', (hands, packs) => {
    const cards = deal(hands);
    const copies = cards.map((card) => cards.filter((other) => other === card).length);
    expect(cards).toHaveLength(hands);
    expect(Math.max(...copies)).toBe(packs);
  });

  it('favours no hand', () => {
    const random = Random.fromSeed('fairness');
    const wins = Array(6).fill(0);
    for (let round = 0; round < 6000; round++) wins[highestHand(dealCards(6, random))]++;
    // Four standard deviations about 1,000.
    expect(Math.min(...wins)).toBeGreaterThan(885);
    expect(Math.max(...wins)).toBeLessThan(1115);
  });
});
