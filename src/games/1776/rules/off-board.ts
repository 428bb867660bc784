import { choose, consult, rangeOf, rowsFrom, type RowUpTo, type Step } from '../../../engine';
import { type Location, locationOf, locationsIn, placeName, RISE, townsIn } from '../model/chart';
import type { REASONS } from '../model/events';
import { GARRISON } from '../model/figures';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { cheapest, halfOf, minus, plus, strengthOf, type Units, unitsBy } from '../model/units';
import { aggressionToAttack } from './aggression';
import { absorb, form, instruct, organise } from './forces';
import {
  about,
  armyIn,
  concerning,
  forceOf,
  forcesOf,
  inPassing,
  isOnChart,
  tableOf,
} from './lookup';
import { prioritiesIn, prioritiesOf } from './priorities';
import { standInControls } from './stand-in';

// Rule book: American movement.

export type Reason = (typeof REASONS)[number];

function linksFrom({ scenario }: War, way: 'up' | 'down', from: string): string[] {
  return [...new Set(scenario.tables[`${way}-${from}`]?.rows.map(({ outcome }) => outcome))];
}

function atOrAbove(place: string): Location[] {
  const { area, level } = locationOf(place);
  return locationsIn(area).filter((location) => location.level >= level);
}

/** Whether this location, or one above it in its area, has a priority or the French fleet. */
function beckons(state: War, place: string): boolean {
  return atOrAbove(place).some(
    (location) => location.id === state.frenchFleet || prioritiesIn(state, location).length > 0,
  );
}

/** Its number is under 1 against every priority of its location. At 1:4 it has none. */
function isOverawed(state: War, army: Force): boolean {
  const numbers = prioritiesOf(state, army).map(({ foe }) => aggressionToAttack(state, army, foe));
  return (
    numbers.length > 0 &&
    numbers.every(
      ({ column, number }) => column === 'evade' || (column !== 'eliminated' && number < 1),
    )
  );
}

/** Those above it where a priority, if there proved to be one, could draw the army up. */
export function locationsInDoubt(state: War, army: Force): Location[] {
  const { level } = locationOf(army.at);
  const mayRise =
    strengthOf(army.units) >= level + RISE || (level === 5 && isOverawed(state, army));
  const links = mayRise ? linksFrom(state, 'up', army.at) : [];
  return links.filter((to) => !beckons(state, to)).flatMap(atOrAbove);
}

/** The first of the five reasons to move that holds. */
export function reasonToMove(state: War, army: Force, isBritishArea: boolean): Reason | undefined {
  const { level } = locationOf(army.at);
  const strength = strengthOf(army.units);
  if (linksFrom(state, 'up', army.at).some((to) => beckons(state, to))) {
    if (strength >= level + RISE) return 'strong-enough';
    if (level === 5 && isBritishArea && isOverawed(state, army)) return 'driven-out';
  }
  if (level === 0) return undefined;
  if (strength < level) return 'too-weak';
  if (prioritiesOf(state, army).length === 0) return 'no-priorities';
  return isOverawed(state, army) ? 'overawed' : undefined;
}

function razeFort(context: RuleContext, army: Force): void {
  const { state } = context;
  const garrison = forcesOf(state, 'american').find(
    ({ at, units }) => units.F && locationOf(at) === locationOf(army.at),
  );
  if (!garrison) return;
  context.record({ type: 'fort', ...concerning(army), town: garrison.at, isBuilt: false });
  instruct(context, 'raze', garrison, minus(garrison.units, { F: 1 }));
  garrison.units = minus(garrison.units, { F: 1 });
  absorb(state, army, garrison);
}

/** The spare regular builds it and marches on. The artillery and the supply are used up. */
function buildFort(context: RuleContext, army: Force): void {
  const { state } = context;
  const { units } = army;
  const location = locationOf(army.at);
  const town = townsIn(location).find(
    (id) => !state.forces.some(({ at, isInField }) => at === id && !isInField),
  );
  const builder: Units = units.CA ? { CA: 1 } : { FR: 1 };
  const hasMeans =
    (units.CA || units.FR) && units.A && (units.S || units.M) && strengthOf(units) > GARRISON;
  if (!hasMeans || town === undefined) return;
  // A magazine that gives up a supply becomes a supply unit.
  const left = minus(units, units.S ? { A: 1, S: 1 } : { A: 1, M: 1 });
  const spare = plus(left, units.S ? {} : { S: 1 });
  const stores = unitsBy((kind) => Math.min(1, spare[kind] ?? 0), ['A', 'S']);
  const garrison = plus(cheapest(minus(spare, builder), GARRISON), stores);
  army.units = minus(spare, garrison);
  context.record({ type: 'fort', ...concerning(army), town, isBuilt: true });
  instruct(context, 'place', form(state, 'garrison', town, plus(garrison, { F: 1 })));
}

function shift({ state, record }: RuleContext, force: Force, to: string, reason: Reason): void {
  const from = locationOf(force.at);
  const isCrossing = locationOf(to).area !== from.area;
  const isHalf = isCrossing && locationOf(to).level > from.level;
  const units = isHalf ? halfOf(force.units) : force.units;
  if (strengthOf(units) === 0) return;
  record({
    type: 'chart-move',
    ...concerning(force),
    to,
    reason,
    strength: strengthOf(units),
    isHalf,
  });
  if (isHalf) force.units = minus(force.units, units);
  const moving = isHalf ? form(state, 'detachment', to, units) : force;
  Object.assign(
    moving,
    { at: to, hasMoved: true },
    isCrossing && { role: 'detachment', cameFrom: from.area },
  );
  organise(state);
}

function* askControl(state: War, army: Force): Step<boolean> {
  const { area } = locationOf(army.at);
  if (state.hasStandIn) return standInControls(state, area);
  const options = [
    { id: 'no', text: 'No' },
    { id: 'yes', text: `Yes, the British control ${placeName(area)}` },
  ];
  return (yield* choose('control', options, about(army))) === 'yes';
}

/** A way up that leads to no priority is left off the table, and its scores go to the next. */
function* pickLink(state: War, army: Force, way: 'up' | 'down'): Step<string | undefined> {
  const links = linksFrom(state, way, army.at).filter((to) => way === 'down' || beckons(state, to));
  if (links.length < 2) return links[0];
  const table = tableOf(state, `${way}-${army.at}`);
  const [lowest, highest] = rangeOf(table.die);
  const open = table.rows
    .filter(({ outcome }) => links.includes(outcome))
    .map(({ to, outcome, text }, index, { length }): RowUpTo<string> => [
      index === length - 1 ? highest : to,
      outcome,
      text,
    ]);
  return (yield* consult({ ...table, rows: rowsFrom(lowest, open) }, inPassing(army))).outcome;
}

export function* moveOnChart(context: RuleContext, { force }: TaskOf<'chart-move'>): Step {
  const { state } = context;
  const army = forceOf(state, force);
  if (!army || !isOnChart(army)) return;
  // Control is asked only when it would decide the move.
  const isAtIssue = reasonToMove(state, army, true) === 'driven-out';
  const reason = reasonToMove(state, army, isAtIssue && (yield* askControl(state, army)));
  const way = reason === 'strong-enough' || reason === 'driven-out' ? 'up' : 'down';
  const to = reason && (yield* pickLink(state, army, way));
  if (state.phase === 'off-board') army.hasMoved = false;
  if (!reason || to === undefined) return;
  if (way === 'down') (locationOf(army.at).level === 15 ? razeFort : buildFort)(context, army);
  shift(context, army, to, reason);
}

/** A detachment moves one location toward its area's army, and joins it on arriving. */
export function follow(context: RuleContext, { force }: TaskOf<'follow'>): void {
  const { state } = context;
  const detachment = forceOf(state, force);
  if (detachment?.role !== 'detachment' || !isOnChart(detachment)) return;
  const { area, level } = locationOf(detachment.at);
  const army = armyIn(state, area);
  if (!army) return;
  const gap = locationOf(army.at).level - level;
  if (gap !== 0)
    shift(context, detachment, `${area}-${level + Math.sign(gap) * RISE}`, 'following');
  if (Math.abs(gap) > RISE) return;
  context.record({ type: 'joined', ...concerning(army), strength: strengthOf(detachment.units) });
  if (!isOnChart(army)) instruct(context, 'add', army, detachment.units);
  absorb(state, army, detachment);
}
