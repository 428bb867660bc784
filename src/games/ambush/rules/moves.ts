import { type Feature, isWithin, onTable, rangeTo, toward } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import type { Ambush, RuleContext } from '../model/state';
import { type Goals, isWading } from './goals';
import { atParty, sizeOf, standing, unfound, untested } from './lookup';
import { pathTo } from './paths';

// Rule book: Cover and surprise; Moving.

/** In inches. Places are rounded to a hundredth, and this allows for it. */
const HAIR = 0.02;

export function setGoals(state: Ambush, goals: Goals): void {
  for (const [man, goal] of goals) {
    man.goal = goal;
    if (isWading(state, man.at, goal)) man.left = Math.min(man.left, distance(man.at, goal));
  }
}

export function halt({ men }: Ambush): void {
  for (const man of men) man.goal = null;
}

/** Whatever may still hide someone. Those who wait at the objective count as one more piece. */
function hidingPlaces(state: Ambush): Feature[] {
  if (unfound(state) === 0) return [];
  const { objective, hidden } = state.scenario;
  const isGuarded = hidden.figures !== null && !state.isGuardOut;
  const guard: Feature = { id: 'guard', kind: 'grass', spine: [objective.at], radius: 1 };
  return [...untested(state), ...(isGuarded ? [guard] : [])];
}

function rangeFrom(points: readonly Point[], piece: Feature): number {
  return points.reduce((least, point) => Math.min(least, rangeTo(piece, point)), Infinity);
}

function hidingPlacesNear(state: Ambush, points: readonly Point[], inches: number): Feature[] {
  return hidingPlaces(state).filter((piece) => points.some((at) => isWithin(piece, at, inches)));
}

/** How many inches the men can all go before one comes within range of something untested. */
function freeRun(state: Ambush, legs: readonly [Point, Point][]): number {
  const { musket } = state.scenario.figures;
  const longest = Math.max(...legs.map(([from, to]) => distance(from, to)));
  const after = (inches: number): Point[] => legs.map(([from, to]) => toward(from, to, inches));
  const near = hidingPlacesNear(state, after(0), musket + longest);
  let run = 0;
  while (run < longest) {
    const points = after(run);
    // Nobody can close this gap in fewer inches than its length.
    const gap = Math.min(...near.map((piece) => rangeFrom(points, piece))) - musket;
    if (gap <= HAIR / 4) return run;
    run += Math.max(gap, HAIR);
  }
  return longest + HAIR;
}

/** The untested pieces that would be in range, were the men to reach these goals. */
export function piecesAhead(state: Ambush, goals: Goals): Feature[] {
  const points = standing(state).map((man) => goals.get(man) ?? man.at);
  return hidingPlacesNear(state, points, state.scenario.figures.musket).filter(sizeOf);
}

/** Tests the nearest piece that is in range; or else walks on as far as the next, or a corner. */
export function move({ state, record, next }: RuleContext): void {
  const men = standing(state);
  const points = men.map(({ at }) => at);
  const [nearest] = hidingPlacesNear(state, points, state.scenario.figures.musket + HAIR).toSorted(
    (a, b) => rangeFrom(points, a) - rangeFrom(points, b),
  );
  if (nearest) {
    const size = sizeOf(nearest);
    const piece = nearest.id;
    next(size ? { step: 'test', piece, size, name: null } : { step: 'guard' }, { step: 'move' });
    return;
  }

  const { field } = state.scenario;
  const walkers = men.flatMap((man) => {
    if (!man.goal) return [];
    const [corner = man.at, ...further] = pathTo(field, man.at, man.goal);
    return [{ man, corner, isLastLeg: further.length === 0 }];
  });
  if (walkers.length === 0) return;
  const legs = walkers.map(({ man, corner }): [Point, Point] => [man.at, corner]);
  const run = freeRun(state, legs);
  for (const { man, corner, isLastLeg } of walkers) {
    const to = onTable(field, toward(man.at, corner, run));
    const inches = distance(man.at, to);
    if (isLastLeg && distance(man.at, corner) <= run) man.goal = null;
    man.left = Math.round((man.left - inches) * 100) / 100;
    man.moved = Math.round((man.moved + inches) * 100) / 100;
    man.at = to;
  }
  record({ type: 'moved', ...atParty(state) });
  next({ step: 'move' });
}
