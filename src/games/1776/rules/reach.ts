import { askTally, NOWHERE, type Step } from '../../../engine';
import { locationOf, placeName, PRIORITY_TOWNS, priorityTownsIn } from '../model/chart';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import { isFortBound } from './forces';
import { britishTroops, inTown, isOnChart, milesBetween } from './lookup';
import { locationsInDoubt } from './off-board';
import { isWithinMove, pairOf, prioritiesOf } from './priorities';

// Rule book: The chart.
// Counting hexes is the player's slowest job, so only those on which a decision turns are counted.

type Pair = [from: string, to: string];

function mayBeWithinMove({ reach, scenario }: War, one: string, other: string): boolean {
  return reach[pairOf(one, other)] ?? milesBetween(one, other) <= scenario.figures.farthestMove;
}

/** From each British force to each of these towns that has no British garrison. */
function threatsTo(state: War, towns: readonly string[]): Pair[] {
  const empty = towns.filter((town) => !inTown(state, 'british', town));
  return britishTroops(state).flatMap(({ at }) => empty.map((town): Pair => [at, town]));
}

function pairsOnChart(state: War, army: Force): Pair[] {
  const locations = [locationOf(army.at), ...locationsInDoubt(state, army)];
  return threatsTo(state, locations.flatMap(priorityTownsIn));
}

/** Which towns it can reach; then which of those the British can; then whether it can reach them. */
function pairsOnBoard(state: War, army: Force): Pair[] {
  if (army.isAttacking || isFortBound(army)) return [];
  const british = britishTroops(state);
  const towns = PRIORITY_TOWNS.filter(
    (town) =>
      mayBeWithinMove(state, army.at, town) &&
      british.some(({ at }) => mayBeWithinMove(state, at, town)),
  );
  const reached = towns.filter((town) => isWithinMove(state, army.at, town));
  const goals = [...towns, ...prioritiesOf(state, army).map(({ foe }) => foe.at)];
  return [...goals.map((town): Pair => [army.at, town]), ...threatsTo(state, reached)];
}

/** Step D looks ahead for every army, so that one question usually serves the whole month. */
function unmeasured(state: War): Pair[] {
  const isDue = ({ id }: Force): boolean =>
    state.phase === 'contact' || state.queue.some((task) => 'force' in task && task.force === id);
  const pairs = state.forces
    .filter((force) => force.role === 'army' && isDue(force))
    .flatMap((army) => (isOnChart(army) ? pairsOnChart : pairsOnBoard)(state, army))
    .filter(
      ([from, to]) =>
        from !== to &&
        milesBetween(from, to) <= state.scenario.figures.farthestMove &&
        state.reach[pairOf(from, to)] === undefined,
    );
  return [...new Map(pairs.map((pair) => [pairOf(...pair), pair])).values()];
}

/** Each pair is asked about once in a campaign. An answer may bring other pairs into question. */
export function* measureReach({ state, next }: RuleContext): Step {
  const entries = unmeasured(state).map(([from, to]) => ({
    id: pairOf(from, to),
    label: `${placeName(from)} to ${placeName(to)}`,
    most: 1,
    usual: Number(milesBetween(from, to) <= state.scenario.figures.likelyMove),
    isTick: true,
  }));
  if (entries.length === 0) return;
  const ticks = state.hasStandIn ? {} : yield* askTally({ id: 'reach', entries }, NOWHERE);
  for (const { id, usual } of entries) state.reach[id] = (ticks[id] ?? usual) === 1;
  next({ step: 'reach' });
}
