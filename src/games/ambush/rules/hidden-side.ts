import { consult, modifiers, type Step } from '../../../engine';
import { headingOf, nearest, nearestOnSpine, rangeTo, stepped, toward } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import type { Group } from '../model/pieces';
import type { Ambush, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { fireOn } from './fire';
import { reach } from './goals';
import { groupById, hasShot, isAtObjective, middleOf, placed, sizeOf, standing } from './lookup';
import { takeOff } from './losses';
import { forLosses } from './reaction';

// Rule book: Reaction.

/** In inches: how far a group goes out of its way for cover, and keeps from another group. */
const DETOUR = 3;
/** In inches: a stalking group comes no nearer than this. */
export const STAND_OFF = 5;

/** A move toward a point, ending in cover if there is some near it. */
function slipTo(state: Ambush, group: Group, wanted: Point): Point {
  const { field, figures } = state.scenario;
  const open = reach(state, group.at, wanted, figures.move);
  const isFree = (at: Point): boolean =>
    state.groups.every((other) => distance(other.at, at) > DETOUR) &&
    standing(state).every((man) => distance(man.at, at) > DETOUR);
  const lairs = field.scenery
    .filter((piece) => sizeOf(piece) && rangeTo(piece, open) <= DETOUR)
    .map((piece) => toward(nearestOnSpine(piece, group.at), group.at, piece.radius))
    .filter((at) => distance(group.at, at) <= figures.move && isFree(at));
  return reach(state, group.at, lairs[0] ?? open, figures.move);
}

export function* hiddenReaction(
  { state, record }: RuleContext,
  task: TaskOf<'hidden-reaction'>,
): Step {
  const group = groupById(state, task.group);
  if (!group) return;
  const { tables, figures } = state.scenario;
  const strains = modifiers(forLosses(group.found - group.figures, group.found), [
    'hand to hand',
    figures.shock,
    task.isShocked,
  ]);
  const occasion = placed(state, group.id, group.at);
  const routine = { ...occasion, isRoutine: true };
  const { outcome } = yield* consult(tables['hidden-reaction'], routine, strains);

  record({ type: 'hidden-reaction', ...occasion, outcome });
  if (outcome === 'press-on') return;
  group.isShaken = true;
  if (outcome === 'break') {
    state.hidden.fled += group.figures;
    takeOff(state, group);
  } else if (outcome === 'fall-back') {
    const away = headingOf(middleOf(state), group.at);
    group.at = slipTo(state, group, stepped(group.at, away, figures.move));
    // A cannon cannot be dragged off under fire.
    group.hasCannon = false;
  }
}

/** A group fires if it can. If not it may stalk, unless it has a cannon or the objective to keep. */
export function* hiddenMove(context: RuleContext, task: TaskOf<'hidden-move'>): Step {
  const { state, record } = context;
  const group = groupById(state, task.group);
  if (!group) return;
  if (group.isShaken) {
    group.isShaken = false;
    return;
  }
  const exposed = standing(state).filter(({ at }) => hasShot(state, at, group));
  if (exposed.length > 0) return yield* fireOn(context, group, exposed);

  const quarry = nearest(standing(state), group.at);
  if (!quarry || group.hasCannon || isAtObjective(state, group.at)) return;
  const routine = { ...placed(state, group.id, group.at), isRoutine: true };
  const { outcome } = yield* consult(state.scenario.tables.stalking, routine);
  if (outcome === 'lie-low') return;
  group.at = slipTo(state, group, toward(quarry.at, group.at, STAND_OFF));
  record({ type: 'stalked', ...placed(state, group.id, group.at) });
}
