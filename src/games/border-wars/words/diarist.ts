import type { ChartReading, Diarist } from '../../../engine';
import type { WarsEntry } from '../model/events';
import type { World } from '../model/state';
import { colourOf, menOf } from '../rules/lookup';

/** A battle of the player's weighs as many as the men in it; these, more than most. */
const WEIGHTS: Partial<Record<WarsEntry['type'], number>> = {
  surrendered: 30_000,
  'line-broken': 8000,
};

function weightOf(entry: WarsEntry): number {
  if (entry.type === 'battle') return entry.isAfar ? 0 : entry.attackers.men + entry.defenders.men;
  return WEIGHTS[entry.type] ?? 0;
}

function reading(state: World, title: string, valueOf: (country: string) => number): ChartReading {
  return {
    title,
    series: state.countries.map(({ id, name }) => ({
      name,
      colour: colourOf(state, id),
      value: valueOf(id),
    })),
  };
}

export const diarist: Diarist<World, WarsEntry> = {
  readingsOf: (state) => [
    reading(state, 'Men by move', (id) => menOf(state, id)),
    reading(
      state,
      'Towns held by move',
      (id) => state.towns.filter(({ holder }) => holder === id).length,
    ),
  ],
  stakesIn: ({ journal, told }) =>
    journal
      .slice(0, told)
      .map((entry) => ({ turn: entry.turn, square: entry.square, weight: weightOf(entry) }))
      .filter(({ weight }) => weight > 0),
};
