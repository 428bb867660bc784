import type { Diarist, GameState } from '../../engine';

export interface Chart {
  title: string;
  turnWord: string;
  turns: number[];
  /** Each has a value for every one of the turns. */
  series: { name: string; colour: string; values: number[] }[];
}

const MOST_STEPS = 5;

export function chartsOf(
  diarist: Diarist,
  turnWord: string,
  states: readonly GameState[],
): Chart[] {
  const readings = states.map((state) => diarist.readingsOf(state));
  return (readings.at(-1) ?? []).map(({ title, series }, chart) => ({
    title,
    turnWord,
    turns: states.map(({ turn }) => turn),
    series: series.map(({ name, colour }, line) => ({
      name,
      colour,
      values: readings.map((reading) => reading[chart]?.series[line]?.value ?? 0),
    })),
  }));
}

/** Round whole numbers, from the last at or under `least` to the first at or over `most`. */
export function ticksOver(least: number, most: number): number[] {
  const rough = Math.max(1, (most - least) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const from = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - from + 1 }, (_, at) => (from + at) * step);
}

/** A chart as a table, without the turns on which nothing changed. */
export function tableOf({ turnWord, turns, series }: Chart): { heads: string[]; rows: number[][] } {
  const isNews = (index: number): boolean =>
    index === turns.length - 1 || series.some(({ values }) => values[index] !== values[index - 1]);
  return {
    heads: [turnWord, ...series.map(({ name }) => name)],
    rows: turns
      .map((turn, index) => [turn, ...series.map(({ values }) => values[index] ?? 0)])
      .filter((_, index) => isNews(index)),
  };
}
