import { expect, it } from 'vitest';
import { faultInResult, figuresFor, ratioFor, resultInMen } from '../../src/battle';

const briefingOf = (warriors, troops) => ({
  sides: [
    { side: 'nations', contingents: [{ id: 'party', men: warriors }] },
    { side: 'crown', contingents: [{ id: 'column', men: troops }] },
  ],
});

it.each([
  ['advancing', 3, 6, 'crown', [31, 22]],
  ['hidden', 12, 0, 'nations', [0, 88]],
  ['hidden', 12, 6, 'nations', [30, 88]],
  [null, 12, 1, null, [5, 87]],
])(
  'turns a win for %s, losing %i and %i figures, into men',
  (winner, advancing, hidden, side, losses) => {
    const briefing = briefingOf(31, 88);
    const fielding = { advancing: 'crown', figures: { advancing: 12, hidden: 6 } };
    const result = resultInMen(briefing, fielding, { winner, lost: { advancing, hidden } });
    expect(result).toEqual({ winner: side, losses, fallen: [] });
    expect(faultInResult(briefing, result)).toBeUndefined();
  },
);

it('keeps the player’s ratio unless a side would pass 120 figures', () => {
  expect(ratioFor(briefingOf(30, 600), 5)).toBe(5);
  expect(ratioFor(briefingOf(30, 601), 5)).toBe(6);
  expect([figuresFor(601, 6), figuresFor(1, 6)]).toEqual([100, 1]);
});
