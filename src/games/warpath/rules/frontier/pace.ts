import { memoize } from '../../../../engine';
import { DAY, type Going, type Routes, routesOver, type Square } from '../../../../terrain';
import { type Figures, PRINTED } from '../../model/figures';
import type { Courier, Force } from '../../model/pieces';
import type { Scenario } from '../../model/scenario';
import type { Campaign } from '../../model/state';
import { isDrunk, isWoodsman } from './lookup';

// Rule book: The frontier.

export type Gait = 'troops' | 'woodsmen';

function goingOf(figures: Figures, gait: Gait): Going {
  const isTroops = gait === 'troops';
  return {
    clear: isTroops ? figures.troopsClear : figures.woodsmenClear,
    forest: isTroops ? figures.troopsForest : figures.woodsmenForest,
    rough: isTroops ? figures.troopsRough : figures.woodsmenRough,
    diagonal: figures.diagonal,
    river: figures.riverDelay,
  };
}

export function gaitOf(traveller: Force | Courier): Gait {
  return ('message' in traveller ? traveller.isRunner : isWoodsman(traveller))
    ? 'woodsmen'
    : 'troops';
}

const routesIn = memoize(({ ground, figures }: Scenario): Record<Gait, Routes> => ({
  troops: routesOver(ground, goingOf(figures, 'troops')),
  woodsmen: routesOver(ground, goingOf(figures, 'woodsmen')),
}));

export function routesFor({ scenario }: Pick<Campaign, 'scenario'>, gait: Gait): Routes {
  return routesIn(scenario)[gait];
}

/** How many days' marching a force does on a day. */
export function paceOn(force: Force, day: number): number {
  return force.provisionedFor === day ? PRINTED.provisionedSpeed : 1;
}

/** A fight ends the day's march, except for a pursuer. */
export function isHalted(state: Campaign, force: Force): boolean {
  if (force.campsOn === state.turn) return true;
  return isDrunk(state, force) || (force.foughtOn === state.turn && force.order.kind !== 'pursue');
}

/** Enough impulses for the fastest traveller to enter no more than one square in each. */
export function impulsesFor<Traveller extends Force | Courier>(
  figures: Figures,
  travellers: readonly Traveller[],
  paceOf: (traveller: Traveller) => number,
): number {
  let { impulses } = figures;
  for (const traveller of travellers) {
    const { clear, forest, rough } = goingOf(figures, gaitOf(traveller));
    impulses = Math.max(impulses, Math.ceil(Math.max(clear, forest, rough) * paceOf(traveller)));
  }
  return impulses;
}

/** One impulse's part of a day's march. The parts add up exactly. */
export function pointsIn({ impulse, of }: { impulse: number; of: number }): number {
  return Math.floor((DAY * impulse) / of) - Math.floor((DAY * (impulse - 1)) / of);
}

/** Spends points toward the goal, carrying what is over. Gives the square left, if one was. */
export function travel(
  routes: Routes,
  traveller: { square: Square; progress: number },
  goal: Square,
  points: number,
): Square | undefined {
  const from = traveller.square;
  const next = routes.nextSquare(from, goal);
  if (next === undefined) return undefined;
  traveller.progress += points;
  const cost = routes.stepCost(from, next);
  if (traveller.progress < cost) return undefined;
  traveller.progress -= cost;
  traveller.square = next;
  return from;
}
