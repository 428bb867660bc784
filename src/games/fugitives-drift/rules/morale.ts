import { type Modifier, modifiers, rollUnder, type Step } from '../../../engine';
import { coverAlong, nearest, toward } from '../../../skirmish';
import { isMoralePrinted } from '../model/figures';
import type { Party, Warrior } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { trial } from '../model/trials';
import { canSee } from './ground';
import { fleeing, isFighting, partyOf, placeOf, warriorCalled } from './lookup';
import { inPassing } from './rolls';

// Rule book: Zulu morale.
// Step 14, as printed.

const NEAR = 20;
const ROUT_MARGIN = 10;
/** It takes this many, routing or advancing, to sway another party. */
const A_BODY = 3;
/** In inches toward the nearest man: cover within this is cover to advance by. */
export const ADVANCE = 6;
const TESTING_ORDER = ['veteran', 'average', 'novice'];
/** With other figures it is no longer the article's test. */
const CHANGED = { source: 'ours', variant: 'house-rules' } as const;

function isLost({ status }: Warrior): boolean {
  return ['killed', 'wounded', 'routing', 'routed'].includes(status);
}

function isSeen(state: Flight, party: Party, doing: Warrior['status'], by: Warrior): boolean {
  const body = party.warriors.filter(({ status }) => status === doing);
  return body.length >= A_BODY && body.some(({ at }) => canSee(state.scenario.field, by.at, at));
}

/** Marks for a test whichever parties this warrior's loss shakes. */
export function countLoss(state: Flight, lost: Warrior): void {
  const party = partyOf(state, lost.id);
  if (!party) return;
  const { warriors } = party;
  const isRouting = lost.status === 'routing';
  const isHalfGone = 2 * warriors.filter(isLost).length >= warriors.length;
  if (isHalfGone || (lost === warriors[0] && !isRouting)) party.mustTest = true;
  if (!isRouting || warriors.filter(({ status }) => status === 'routing').length !== A_BODY) return;
  for (const other of state.parties) {
    const sees = (watcher: Warrior): boolean =>
      isFighting(watcher) && isSeen(state, party, 'routing', watcher);
    if (other !== party && other.warriors.some(sees)) other.mustTest = true;
  }
}

/** Takes the next party that has men to test. None tests twice in a turn. */
export function openMorale({ state, next }: RuleContext): void {
  const testersOf = ({ warriors, mustTest }: Party): Warrior[] =>
    warriors.filter((warrior) => (mustTest ? isFighting(warrior) : warrior.status === 'grounded'));
  const party = state.parties.find(
    (other) => other.testedOn < state.turn && testersOf(other).length > 0,
  );
  if (!party) return;
  const rankOf = (warrior: Warrior): number =>
    warrior === party.warriors[0] ? -1 : TESTING_ORDER.indexOf(warrior.grade);
  for (const { id } of testersOf(party).toSorted((a, b) => rankOf(a) - rankOf(b))) {
    next({ step: 'waver', warrior: id });
  }
  next({ step: 'morale' });
  party.mustTest = false;
  party.testedOn = state.turn;
}

function chanceOfFailing(state: Flight, party: Party, warrior: Warrior): Modifier[] {
  const { field, figures } = state.scenario;
  const others = state.parties.filter((other) => other !== party);
  const seen = (doing: Warrior['status']): number =>
    others.filter(
      (other) => (doing === 'routing' || !other.waits) && isSeen(state, other, doing, warrior),
    ).length;
  const isNear = nearest(fleeing(state), warrior.at, NEAR) !== undefined;
  const ahead = toward(warrior.at, (nearest(fleeing(state), warrior.at) ?? warrior).at, ADVANCE);
  const isCovered = coverAlong(field, warrior.at, ahead) !== undefined;
  const isNovice = warrior.grade === 'novice';
  return modifiers(
    ['Any test', figures.moraleBase],
    ['Leader lost', figures.moraleLeader, party.warriors.slice(0, 1).some(isLost)],
    ['Men of the party lost', figures.moraleLoss * party.warriors.filter(isLost).length],
    ['Wounded himself', figures.moraleWounded, warrior.wounds.length > 0],
    ['Over 20 yards from the enemy', figures.moraleFar, !isNear],
    ['Within 20 yards of the enemy', figures.moraleNear, isNear],
    ['Veteran or average', figures.moraleVeteran, !isNovice],
    ['Novice', figures.moraleNovice, isNovice],
    ['In the open', figures.moraleOpen, !isCovered],
    ['In cover', figures.moraleCover, isCovered],
    ['Parties routing in sight', figures.moraleRouting * seen('routing')],
    ['Parties advancing in sight', figures.moraleAdvancing * seen('up')],
  );
}

export function* waver({ state, record }: RuleContext, task: TaskOf<'waver'>): Step {
  const [warrior, party] = [warriorCalled(state, task.warrior), partyOf(state, task.warrior)];
  if (!warrior || !party || !isFighting(warrior)) return;
  const parts = chanceOfFailing(state, party, warrior);
  const test = { ...trial('morale'), ...(!isMoralePrinted(state.scenario.figures) && CHANGED) };
  const { isUnder, margin } = yield* rollUnder(test, parts, inPassing(state, warrior));
  const does = !isUnder ? 'up' : margin > ROUT_MARGIN ? 'routing' : 'grounded';
  if (does === warrior.status) return;
  warrior.status = does;
  warrior.target = null;
  record({ type: 'wavered', ...placeOf(state, warrior), does });
  if (does === 'routing') countLoss(state, warrior);
}
