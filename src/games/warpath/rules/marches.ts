import type { Square } from '../../../terrain/ground';
import type { Force } from '../pieces';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { isThreatTo } from './dispatches';
import { enemyOf, forceById, forcesAt, isColumn, ownerOf, sideOf, standingPlaceAt } from './lookup';
import { destinationOf, isHunting } from './orders';
import { gaitOf, impulsesFor, isHalted, paceOn, pointsIn, routesFor, travel } from './pace';
import { castAbout } from './trails';

// Rule book: The frontier.

export function openMarches({ state, next }: Umpire): void {
  const of = impulsesFor(state.scenario.figures, state.forces, (force) =>
    paceOn(force, state.turn),
  );
  next({ step: 'marching-impulse', impulse: 1, of });
}

/** A square and a force at a time, so that nobody jumps past or swaps with an enemy. */
export function marchingImpulse({ state, next }: Umpire, task: TaskOf<'marching-impulse'>): void {
  const { step, impulse, of } = task;
  const points = pointsIn(task);
  let isAnyMarching = false;
  for (const force of state.forces) {
    if (destinationOf(state, force) === undefined) continue;
    next({ step: 'march', force: force.id, points });
    isAnyMarching = true;
  }
  if (isAnyMarching && impulse < of) next({ step, impulse: impulse + 1, of });
}

export function march(umpire: Umpire, task: TaskOf<'march'>): void {
  const { state } = umpire;
  const force = forceById(state, task.force);
  const destination = force && destinationOf(state, force);
  if (!force || destination === undefined) return;
  if (destination === force.square) return actInPlace(umpire, force);
  if (isHalted(state, force)) return;

  const points = task.points * paceOn(force, state.turn);
  const from = travel(routesFor(state, gaitOf(force)), force, destination, points);
  if (from === undefined) return;
  force.cameFrom = from;
  umpire.record({ type: 'moved', subject: force.id, square: force.square, from });
  enterSquare(umpire, force);
}

/** For a force that was given its order where it already stands. */
function actInPlace({ state, next }: Umpire, force: Force): void {
  const at = { force: force.id, square: force.square };
  if (!isHalted(state, force)) {
    next({ step: 'contact', ...at });
    const enemy = force.order.target;
    if (isHunting(force) && enemy !== null) {
      castAbout(state, force);
      next({ step: 'encounter', ...at, enemy });
    }
  }
  next({ step: 'arrive', ...at });
}

function queueBorderTests({ state, next }: Umpire, force: Force, from: Square | null): void {
  const { id, square } = force;
  const owner = ownerOf(state, square);
  const crossesBorder = owner && (from === null || ownerOf(state, from) !== owner);
  if (crossesBorder && isColumn(force)) next({ step: 'territory', force: id, square });
  for (const courier of state.couriers) {
    if (isThreatTo(courier, force)) next({ step: 'gauntlet', courier: courier.id, force: id });
  }
}

function queueSettlementTest({ state, next }: Umpire, force: Force): void {
  const { id, square } = force;
  if (standingPlaceAt(state, square)?.kind === 'settlement' && isColumn(force))
    next({ step: 'settlement', force: id, square });
}

/** Queues what a square may call for, in the order of the rules. */
export function enterSquare(umpire: Umpire, force: Force): void {
  const { state, next } = umpire;
  const { id, square } = force;
  queueBorderTests(umpire, force, force.cameFrom);
  if (standingPlaceAt(state, square)) next({ step: 'contact', force: id, square });
  for (const enemy of forcesAt(state, square, enemyOf(sideOf(force)))) {
    next({ step: 'encounter', force: id, square, enemy: enemy.id });
  }
  queueSettlementTest(umpire, force);
  if (destinationOf(state, force) === square) next({ step: 'arrive', force: id, square });
}

/** A force that has given ground has entered a square like any other, though never an enemy's. */
export function fallBackInto(umpire: Umpire, force: Force, from: Square): void {
  queueBorderTests(umpire, force, from);
  queueSettlementTest(umpire, force);
}
