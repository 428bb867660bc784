import { LIMITS } from '../../../../engine';
import type { EntryOf, Result } from '../../model/events';
import type { Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import { placesOf, standing } from '../frontier/lookup';
import { seatsIn } from '../frontier/taken-seats';
import { firstWarriors, hasPartyOut, warriorsByTribe } from '../frontier/tribes';
import { villagesDealtIn } from '../responses/uprising';

// Rule book: The end.

export interface Track {
  score: number;
  needed: number;
}

export type Tracks = Record<'settlements' | 'forts' | 'tribes', Track>;

function isBroken(state: Campaign, village: Place, warriors: number): boolean {
  if (village.status !== 'standing') return true;
  const share = warriors / firstWarriors(state, village);
  return share < state.scenario.figures.warriorsToFightOn;
}

export function noteTribesOut(context: RuleContext): void {
  const { state } = context;
  const warriors = warriorsByTribe(state);
  for (const village of placesOf(state, 'village')) {
    if (village.outOfWar || !isBroken(state, village, warriors.get(village.id) ?? 0)) continue;
    village.outOfWar = true;
    const { id, square, risen } = village;
    context.record({ type: 'out-of-war', subject: id, square, scores: risen });
  }
}

export function tracksOf(state: Campaign): Tracks {
  const { figures } = state.scenario;
  const track = (kind: Place['kind'], share: number, scores: (place: Place) => boolean): Track => {
    const all = placesOf(state, kind);
    return { score: all.filter(scores).length, needed: Math.ceil(all.length * share) };
  };
  const isLost = (place: Place): boolean => place.status !== 'standing';
  return {
    settlements: track('settlement', figures.settlementsToLose, isLost),
    forts: track('fort', 1, isLost),
    // A tribe that the cards never made rise scores nothing, even if provoked.
    tribes: track('village', figures.tribesToBeat, (village) => village.risen && village.outOfWar),
  };
}

type Verdict = Pick<EntryOf<'end'>, 'result' | 'why'>;

function verdictOf(state: Campaign): Verdict | undefined {
  const tracks = tracksOf(state);
  const why = (['settlements', 'forts', 'tribes'] as const).filter(
    (name) => tracks[name].needed > 0 && tracks[name].score >= tracks[name].needed,
  );
  if (why.length === 0) {
    const isWinter = state.turn >= state.scenario.figures.winter;
    return isWinter ? { result: 'draw', why: ['winter'] } : undefined;
  }
  let result: Result = 'nations';
  if (why.includes('tribes')) result = why.length > 1 ? 'draw' : 'crown';
  return { result, why };
}

/** Whether anything more can happen without the umpire's hand. */
function canGoOn(state: Campaign): boolean {
  return (
    seatsIn(state).length > 0 ||
    state.couriers.length > 0 ||
    state.request?.status === 'granted' ||
    state.forces.some(({ order }) => order.kind !== 'wait' && order.kind !== 'guest') ||
    standing(state, 'village').some(
      (village) => village.provoked && !hasPartyOut(state, village),
    ) ||
    villagesDealtIn(state).length > 0
  );
}

/** A campaign that is played on keeps its result, and ends again when the war has died out. */
function verdictAgain(state: Campaign, result: Result): Verdict | undefined {
  return canGoOn(state) ? undefined : { result, why: ['peace'] };
}

/** The last step of a day. It queues the next unless the campaign is over. */
export function checkVictory(context: RuleContext): void {
  const { state } = context;
  const verdict = state.result === null ? verdictOf(state) : verdictAgain(state, state.result);
  if (!verdict && state.turn < LIMITS.turns) return context.next({ step: 'dawn' });
  const { result, why } = verdict ?? { result: state.result ?? 'draw', why: ['limit' as const] };
  state.result = result;
  const { settlements, tribes } = tracksOf(state);
  const scores = { settlements: settlements.score, tribes: tribes.score };
  context.record({ type: 'end', subject: null, square: null, result, why, scores });
}
