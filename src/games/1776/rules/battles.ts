import { askTally, capitalised, choose, type Step, type TallyEntry } from '../../../engine';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import { CARD_NAMES, CARDS } from '../model/tables';
import type { TaskOf } from '../model/tasks';
import {
  ALL_TROOPS,
  countOf,
  type Kind,
  minus,
  only,
  SHIPS,
  strengthOf,
  UNIT_NAMES,
  unitsBy,
} from '../model/units';
import { type Aggression, aggressionOf } from './aggression';
import { settle, takeUnguarded } from './captures';
import { drawCard, makeCheck, recordCheck, tryToEvade } from './checks';
import { disengage, evade, form, instruct, isFortBound, lose, type Outcome } from './forces';
import { about, concerning, foeOf, forceOf, inPassing, sideOf, tableOf } from './lookup';
import { standInCard, standInResult } from './stand-in';

// Rule book: Battles.

const LOSABLE: Kind[] = [...ALL_TROOPS, 'S', 'A'];

function pairIn(
  state: War,
  id: string,
): { army: Force; foe: Force; aggression: Aggression } | undefined {
  const army = forceOf(state, id);
  const foe = army && foeOf(state, army);
  return army && foe && { army, foe, aggression: aggressionOf(state, army, foe) };
}

/** If the British do not attack, the Americans may start the fight as defenders. */
export function* offerAttack(context: RuleContext, { force }: TaskOf<'british-attack'>): Step {
  const { state, next } = context;
  const pair = pairIn(state, force);
  if (!pair) return;
  const { army, foe, aggression } = pair;
  const options = [
    { id: 'attack', text: 'Attack' },
    { id: 'hold', text: 'Do not attack' },
  ];
  const isAsked = !state.hasStandIn && aggression.column !== 'eliminated';
  const isAttacked = isAsked
    ? (yield* choose('british-attack', options, about(army))) === 'attack'
    : aggression.british >= aggression.american;
  const checked = isAttacked ? undefined : yield* makeCheck('battle', aggression, inPassing(army));
  if (isAsked) state.chores = [];
  if (checked) recordCheck(context, army, foe, aggression, checked);
  if (checked?.verdict !== 'declines')
    next({ step: 'round', force, round: 1, hasPassed: checked !== undefined });
}

export function* fightRound(context: RuleContext, task: TaskOf<'round'>): Step {
  const { force, round } = task;
  const { state, record, next } = context;
  const pair = pairIn(state, force);
  if (!pair) return;
  const { army, foe, aggression } = pair;
  if (aggression.column === 'eliminated') {
    const troops = only(foe.units, ALL_TROOPS);
    record({ type: 'losses', ...concerning(army), british: troops, american: {} });
    instruct(context, 'lose', foe, troops);
    lose(state, foe, troops);
    return settle(context, foe, army);
  }
  // At 1:4 the table gives an evade roll in place of a card.
  const isFleeing = aggression.column === 'evade' && !isFortBound(army);
  const checked = isFleeing
    ? yield* makeCheck('battle-evade', aggression, inPassing(army))
    : undefined;
  if (checked?.verdict === 'evades') {
    recordCheck(context, army, foe, aggression, checked);
    const garrison = evade(context, army);
    if (garrison && state.phase === 'british-combat')
      next({ step: 'british-attack', force: garrison.id });
    return;
  }
  const options = CARDS.map((id) => ({ id, text: CARD_NAMES[id] }));
  const british = state.hasStandIn
    ? yield* standInCard(foe)
    : yield* choose('british-card', options, about(army));
  const american = yield* drawCard((id) => tableOf(state, id), aggression, inPassing(army));
  state.chores = [];
  if (checked) recordCheck(context, army, foe, aggression, checked);
  record({ type: 'cards', ...concerning(army), round, british, american });
  return next({ ...task, step: 'losses', british, american });
}

function entriesFor(force: Force): TallyEntry[] {
  const side = sideOf(force);
  const kinds = LOSABLE.filter((kind) => force.units[kind]);
  return kinds.map((kind) => ({
    id: `${side}-${kind}`,
    label: capitalised(UNIT_NAMES[kind][1]),
    heading: `${capitalised(side)} losses`,
    most: force.units[kind] ?? 0,
    usual: 0,
  }));
}

function* askOutcome(
  army: Force,
  foe: Force,
  { british, american }: TaskOf<'losses'>,
): Step<Outcome> {
  const tick = { heading: 'How the round ended', most: 1, isTick: true };
  const endings = [
    { ...tick, id: 'over', label: 'The battle is over', usual: 0 },
    {
      ...tick,
      id: 'retreat',
      label: 'The British leave the hex',
      usual: Number(british === 'withdraw'),
    },
  ];
  // The endings come first, since a narrow tray would hide them below the losses.
  const entries = [
    ...endings.slice(american === 'withdraw' ? 1 : 0),
    ...entriesFor(foe),
    ...entriesFor(army),
  ];
  const counts = yield* askTally({ id: 'losses', entries }, about(army));
  return {
    british: unitsBy((kind) => counts[`british-${kind}`] ?? 0),
    american: unitsBy((kind) => counts[`american-${kind}`] ?? 0),
    isOver: counts.over === 1,
    hasRetreated: counts.retreat === 1,
  };
}

/** Its fort and its ships stay where they are. */
function retreat(state: War, foe: Force, army: Force): void {
  const fixed = only(foe.units, ['F', ...SHIPS]);
  disengage(state, foe);
  if (countOf(fixed) > 0) {
    const left = form(state, 'british', foe.at, fixed);
    left.isInField = foe.isInField;
    army.foe = left.id;
  }
  Object.assign(foe, { units: minus(foe.units, fixed), isInField: true, isEntrenched: false });
}

export function* takeLosses(context: RuleContext, task: TaskOf<'losses'>): Step {
  const { state, record, next } = context;
  const pair = pairIn(state, task.force);
  if (!pair) return;
  const { army, foe, aggression } = pair;
  const outcome = state.hasStandIn
    ? yield* standInResult(army, foe)
    : yield* askOutcome(army, foe, task);
  const { british, american } = outcome;
  record({ type: 'losses', ...concerning(army), british, american });
  lose(state, foe, british);
  lose(state, army, american);
  const [isArmyLeft, isFoeLeft] = [strengthOf(army.units) > 0, strengthOf(foe.units) > 0];
  const hasRetreated = outcome.hasRetreated && isFoeLeft;
  settle(context, foe, isArmyLeft ? army : undefined);
  settle(context, army, isFoeLeft && !hasRetreated ? foe : undefined);
  const isWithdrawn = task.american === 'withdraw';
  const isLast = outcome.isOver || task.round >= state.scenario.figures.mostRounds;
  // A garrison withdraws no farther than its fort.
  const isEvading = isArmyLeft && isWithdrawn && !isFortBound(army);
  if (hasRetreated || (isArmyLeft && isFoeLeft && !isEvading && (isLast || isWithdrawn)))
    record({ type: 'broken-off', ...concerning(army), hasRetreated });
  if (hasRetreated) retreat(state, foe, army);
  if (isEvading) evade(context, army);
  takeUnguarded(context);
  if (!isArmyLeft || !isFoeLeft || hasRetreated || isWithdrawn || isLast) return;
  const now = aggressionOf(state, army, foe);
  const onward = { force: army.id, round: task.round + 1 };
  if (task.hasPassed && now.number >= aggression.number && now.column !== 'evade')
    next({ step: 'round', ...onward, hasPassed: true });
  else next({ step: 'waver', ...onward });
}

/** A battle goes on only by a battle check. At 1:4 there is none to pass, and only the evade roll. */
export function* waver(context: RuleContext, { force, round }: TaskOf<'waver'>): Step {
  const pair = pairIn(context.state, force);
  if (!pair) return;
  const { army, foe, aggression } = pair;
  const isFleeing = aggression.column === 'evade' && !isFortBound(army);
  const checked = isFleeing
    ? yield* tryToEvade(aggression, 'declines', inPassing(army))
    : yield* makeCheck('battle', aggression, inPassing(army));
  recordCheck(context, army, foe, aggression, checked);
  if (checked.verdict === 'evades') evade(context, army);
  else if (checked.verdict === 'fights' || checked.verdict === 'overwhelms')
    context.next({ step: 'round', force, round, hasPassed: true });
  else context.record({ type: 'broken-off', ...concerning(army), hasRetreated: false });
}
