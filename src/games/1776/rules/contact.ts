import { consult, type Step } from '../../../engine';
import { locationOf } from '../model/chart';
import { LAST_TURN } from '../model/figures';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { cheapest, plus, strengthOf, type Units } from '../model/units';
import { aggressionToAttack } from './aggression';
import { settle, takeUnguarded } from './captures';
import { type Checked, type CheckKind, makeCheck, raidModifiers, recordCheck } from './checks';
import {
  evade,
  instruct,
  isFortBound,
  leaveGarrison,
  lose,
  organise,
  relocate,
  takeInGarrison,
} from './forces';
import {
  about,
  armyIn,
  concerning,
  forceOf,
  inPassing,
  isOnChart,
  partyOf,
  sharesHex,
  tableOf,
} from './lookup';
import { isWithinMove, keepsToFort, prioritiesOf, type Priority } from './priorities';

// Rule book: Contact and raids; American movement.

const LAST_THROW: Checked = { die: null, evasion: null, verdict: 'last-throw' };

/** Checks each priority until one succeeds, and records them all only then. */
function* pickTarget(
  context: RuleContext,
  army: Force,
  kind: CheckKind,
): Step<(Priority & Checked) | undefined> {
  const { state } = context;
  const tried: (Priority & Checked)[] = [];
  for (const priority of prioritiesOf(state, army)) {
    const isBound = kind === 'battle-raid' && state.turn === LAST_TURN;
    const checked = isBound
      ? LAST_THROW
      : yield* makeCheck(kind, aggressionToAttack(state, army, priority.foe), inPassing(army));
    tried.push({ ...priority, ...checked });
    if (checked.verdict !== 'declines') break;
  }
  for (const { foe, ...checked } of tried) {
    recordCheck(context, army, foe, aggressionToAttack(state, army, foe), checked);
  }
  return tried.find(({ verdict }) => verdict !== 'declines');
}

export function* makeContact(context: RuleContext, { force }: TaskOf<'contact'>): Step {
  const army = forceOf(context.state, force);
  if (!army || !isOnChart(army)) return;
  const target = yield* pickTarget(context, army, 'battle-raid');
  if (!target) return;
  if (target.verdict === 'raids')
    return context.next({ step: 'raid', force: target.foe.id, by: army.id });
  Object.assign(army, { at: target.town, foe: target.foe.id, isAttacking: true });
  instruct(context, 'place', army);
  takeInGarrison(context.state, army);
  return takeUnguarded(context);
}

/** It marches on the British, or if they are more than a move away, into the town that they threaten. */
function marchOn(context: RuleContext, army: Force, { town, foe }: Priority): void {
  const { state } = context;
  const isInReach = isWithinMove(state, army.at, foe.at);
  const goal = isInReach ? foe : { ...army, at: town, isInField: false };
  const isThere = isInReach ? sharesHex(army, foe) : army.at === town && !army.isInField;
  if (!isThere) {
    leaveGarrison(state, army);
    instruct(context, 'march', army, army.units, goal);
    relocate(army, goal.at);
    Object.assign(army, { isInField: goal.isInField, isEntrenched: false });
  }
  Object.assign(army, { foe: isInReach ? foe.id : null, isAttacking: isInReach });
  takeInGarrison(state, army);
  organise(state);
  takeUnguarded(context);
}

export function* moveOnBoard(context: RuleContext, { force }: TaskOf<'board-move'>): Step {
  const { state, next } = context;
  const army = forceOf(state, force);
  if (!army || isOnChart(army) || isFortBound(army)) return;
  const chosen = army.isAttacking ? forceOf(state, army.foe) : undefined;
  if (chosen) return marchOn(context, army, { town: army.at, foe: chosen });
  if (army.role === 'detachment') return void evade(context, army);
  if (prioritiesOf(state, army).length === 0 && keepsToFort(army)) return;
  const target = yield* pickTarget(context, army, 'battle');
  if (target) return marchOn(context, army, target);
  evade(context, army);
  return next({ step: 'reach' }, { step: 'chart-move', force });
}

function isSmall({ scenario }: War, { units, isInField, isByBateau }: Force): boolean {
  return (
    isInField &&
    !isByBateau &&
    strengthOf(units) > 0 &&
    strengthOf(units) < scenario.figures.smallForce
  );
}

export function* harass({ state, next }: RuleContext, { force }: TaskOf<'small-force'>): Step {
  const british = forceOf(state, force);
  if (!british || !isSmall(state, british)) return;
  const { outcome } = yield* consult(tableOf(state, 'small-force'), inPassing(british));
  if (outcome === 'raided') next({ step: 'raid', force, by: null });
}

export function* raid(context: RuleContext, task: TaskOf<'raid'>): Step {
  const { state, record } = context;
  const [target, raiders] = [forceOf(state, task.force), forceOf(state, task.by)];
  const isCalledOff = task.by !== null && strengthOf(raiders?.units ?? {}) === 0;
  if (!target || strengthOf(target.units) === 0 || isCalledOff) return;
  const modifiers = raiders ? raidModifiers(raiders.units, target) : [];
  const { outcome } = yield* consult(
    tableOf(state, 'raid'),
    { ...about(target), isRoutine: state.hasStandIn },
    modifiers,
  );
  const troops = outcome === 'troops' || outcome === 'both' ? cheapest(target.units, 1) : {};
  const isPlundered = outcome === 'supply' || outcome === 'both';
  const supply: Units = isPlundered && target.units.S ? { S: 1 } : {};
  const magazine: Units = isPlundered && !target.units.S && target.units.M ? { M: 1 } : {};
  const lost = plus(troops, supply, magazine.M ? { S: 1 } : {});
  const location = locationOf((raiders ?? target).at);
  record({ type: 'raid', ...concerning(target), by: raiders ? partyOf(raiders) : null, lost });
  instruct(context, 'lose', target, plus(troops, supply));
  instruct(context, 'break-magazine', target, magazine);
  lose(state, target, plus(troops, supply, magazine));
  if (magazine.M) target.units = plus(target.units, { S: 1 });
  state.raids.push(location.id);
  const captor = raiders ?? armyIn(state, location.area);
  settle(context, target, captor && isOnChart(captor) ? captor : undefined);
}
