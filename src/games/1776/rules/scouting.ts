import { choose, consult, NOWHERE, type Step } from '../../../engine';
import { locationOf, placeName, townsIn } from '../model/chart';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { lightTroopsIn } from '../model/units';
import { takeUnguarded } from './captures';
import { tableUpTo } from './checks';
import { instruct, takeInGarrison } from './forces';
import {
  about,
  britishTroops,
  concerning,
  forceOf,
  inPassing,
  inTown,
  isOnChart,
  tableOf,
  unitsOf,
} from './lookup';

// Rule book: Scouting.

export function scoutingStrength(state: War, location: string): number {
  const towns = townsIn(locationOf(location));
  const present = britishTroops(state).filter(
    ({ at, isInField }) => towns.includes(at) && !isInField,
  );
  return (
    lightTroopsIn(unitsOf(present)) + state.lastRaids.filter((raid) => raid === location).length
  );
}

/** Only the armies that could be found are offered. */
export function* offerScouting({ state, next }: RuleContext, { tried }: TaskOf<'scouting'>): Step {
  const armies = state.forces.filter(
    (force) =>
      force.role === 'army' &&
      isOnChart(force) &&
      !tried.includes(force.at) &&
      locationOf(force.at).level > 0 &&
      scoutingStrength(state, force.at) > 0,
  );
  const [first] = armies;
  if (!first) return;
  const options = armies.map(({ at }) => ({
    id: at,
    text: `Scout ${placeName(at)}`,
  }));
  const none = { id: 'none', text: tried.length > 0 ? 'No more scouting' : 'No scouting' };
  const chosen = state.hasStandIn
    ? first.at
    : yield* choose('whom-to-scout', [none, ...options], NOWHERE);
  state.chores = [];
  const army = armies.find(({ at }) => at === chosen);
  if (army)
    next({ step: 'scout', force: army.id }, { step: 'scouting', tried: [...tried, chosen] });
}

function findingTable({ at, cameFrom }: Force): string {
  return `found-${at}${at === 'canada-10' && cameFrom === 'middle-states' ? '-west' : ''}`;
}

export function* scout(context: RuleContext, task: TaskOf<'scout'>): Step {
  const { state, record } = context;
  const army = forceOf(state, task.force);
  if (!army || !isOnChart(army) || locationOf(army.at).level === 0) return;
  const strength = scoutingStrength(state, army.at);
  const table = tableUpTo('scouting', [
    [strength, 'found', 'The army is found'],
    [6, 'missed', 'Nothing is found'],
  ]);
  const { outcome } = yield* consult(table, { ...about(army), isRoutine: state.hasStandIn });
  const town =
    outcome === 'found'
      ? (yield* consult(tableOf(state, findingTable(army)), inPassing(army))).outcome
      : null;
  record({ type: 'scouted', ...concerning(army), strength, town });
  if (town === null) return;
  army.at = town;
  army.isInField = inTown(state, 'british', town) !== undefined;
  army.isEntrenched = !army.hasMoved;
  instruct(context, 'place', army);
  takeInGarrison(state, army);
  takeUnguarded(context);
}
