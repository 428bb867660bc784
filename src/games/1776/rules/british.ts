import { choose, NOWHERE, type Step } from '../../../engine';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import type { Task, TaskOf } from '../model/tasks';
import { countOf, minus, strengthOf, type Units } from '../model/units';
import { aggressionOf } from './aggression';
import { takeUnguarded } from './captures';
import { makeCheck, recordCheck } from './checks';
import { absorb, disengage, evade, form, isFortBound } from './forces';
import {
  about,
  britishTroops,
  concerning,
  foeOf,
  forceOf,
  forcesOf,
  inTown,
  partyOf,
  sharesHex,
} from './lookup';

// Rule book: The month; Battles.

export interface Move {
  /** A town, or an American force whose hex is entered. */
  to: string;
  isInField: boolean;
  isByBateau: boolean;
  units: Units;
}

export function* moveBritish({ state, next }: RuleContext): Step {
  if (state.hasStandIn) {
    return next(
      ...britishTroops(state).map(({ id }): Task => ({ step: 'stand-in-move', force: id })),
    );
  }
  yield* choose('british-move', [{ id: 'done', text: 'British moves are done' }], NOWHERE);
  state.chores = [];
  return undefined;
}

function checkOnEntering(state: War, american: Force, british: Force): Task[] {
  const isRolled =
    !isFortBound(american) && aggressionOf(state, american, british).column !== 'eliminated';
  return isRolled ? [{ step: 'entered', force: american.id }] : [];
}

/** Gives the check that its coming calls for, if any. */
export function march(context: RuleContext, force: Force, move: Move): Task[] {
  const { state, record } = context;
  const target = forceOf(state, move.to);
  const to = {
    role: force.role,
    at: target?.at ?? move.to,
    isInField: target?.isInField ?? move.isInField,
  };
  record({
    type: 'british-moved',
    ...concerning(force),
    to: partyOf(to),
    units: { ...move.units },
  });
  const left = minus(force.units, move.units);
  const moving = countOf(left) === 0 ? force : form(state, 'british', force.at, { ...move.units });
  if (moving === force) disengage(state, force);
  else force.units = left;
  if (strengthOf(left) === 0) force.isEntrenched = false;
  const american = target ?? (to.isInField ? undefined : inTown(state, 'american', to.at));
  const host = forcesOf(state, 'british').find(
    (other) =>
      other !== moving &&
      (american
        ? sharesHex(american, other)
        : other.at === to.at && !other.isInField && !to.isInField),
  );
  Object.assign(moving, to, { isEntrenched: false, isByBateau: move.isByBateau });
  if (host) absorb(state, host, moving);
  const arrived = host ?? moving;
  if (american) american.foe = arrived.id;
  takeUnguarded(context);
  return american && strengthOf(move.units) > 0 ? checkOnEntering(state, american, arrived) : [];
}

export function* meetEntry(context: RuleContext, task: TaskOf<'entered'>): Step {
  const { state } = context;
  const army = forceOf(state, task.force);
  const foe = army && foeOf(state, army);
  if (!army || !foe || isFortBound(army)) return;
  const aggression = aggressionOf(state, army, foe);
  const checked = yield* makeCheck('battle-evade', aggression, {
    ...about(army),
    isRoutine: state.hasStandIn,
  });
  recordCheck(context, army, foe, aggression, checked);
  if (checked.verdict === 'evades') evade(context, army);
}
