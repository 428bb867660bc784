import type { ChartReading, Diarist } from '../../../engine';
import { TOWNS } from '../model/chart';
import type { WarEntry } from '../model/events';
import type { War } from '../model/state';
import { type Side, strengthOf } from '../model/units';
import { inTown, strengthOfSide } from '../rules/lookup';

function reading(title: string, valueOf: (side: Side) => number): ChartReading {
  const british = { name: 'British', colour: '#9c231c', value: valueOf('british') };
  return {
    title,
    series: [british, { name: 'American', colour: '#1b4f66', value: valueOf('american') }],
  };
}

export const diarist: Diarist<War, WarEntry> = {
  readingsOf: (state) => [
    reading('Strength points by month', (side) => strengthOfSide(state, side)),
    reading(
      'Towns held by month',
      (side) => TOWNS.filter((town) => inTown(state, side, town)).length,
    ),
  ],
  stakesIn: ({ journal, told }) =>
    journal
      .slice(0, told)
      .filter((entry) => entry.type === 'losses')
      .map(({ turn, square, british, american }) => ({
        turn,
        square,
        weight: 1 + strengthOf(british) + strengthOf(american),
      })),
};
