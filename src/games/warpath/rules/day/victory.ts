import { LIMITS } from '../../../../engine';
import type { EntryOf, Result } from '../../model/events';
import type { Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import type { TaskOf } from '../../model/tasks';
import { judge } from '../command/judgement';
import { hasCommandRules } from '../frontier/command-rules';
import { kinOf, placeById, placesOf, standing } from '../frontier/lookup';
import { objectiveTrack, type ObjectiveTrack } from '../frontier/objectives';
import { lastDayOf, placesAtStake } from '../frontier/seasons';
import { seatsIn } from '../frontier/taken-seats';
import { tracksOf } from '../frontier/tracks';
import { firstWarriors, hasPartyOut, isAtWar, warriorsByTribe } from '../frontier/tribes';
import { leastSortie } from '../orders/muster';
import { villagesDealtIn } from '../responses/uprising';
import { markRisen } from '../rising/moods';

// Rule book: The end.

function isBroken(state: Campaign, village: Place, warriors = 0): boolean {
  const share = warriors / firstWarriors(state, village);
  // Exiles have no home to guard, so half as many make a party.
  if (hasCommandRules(state))
    return warriors < leastSortie(state, village) * (village.status === 'standing' ? 2 : 1);
  if (village.status !== 'standing') return true;
  return share < state.scenario.figures.warriorsToFightOn;
}

export function noteTribesOut(context: RuleContext): void {
  const { state } = context;
  // A nation is at war as one.
  for (const village of placesOf(state, 'village'))
    if (isAtWar(village)) for (const one of kinOf(state, village)) markRisen(one);
  const warriors = warriorsByTribe(state);
  for (const village of placesOf(state, 'village')) {
    if (village.outOfWar || !isBroken(state, village, warriors.get(village.id))) continue;
    village.outOfWar = true;
    const { id, square, risen } = village;
    context.record({ type: 'out-of-war', subject: id, square, scores: risen });
  }
}

type Verdict = Pick<EntryOf<'end'>, 'result' | 'why'>;

/** A side that has failed cannot win, and against it there is no need to hold out. */
function verdictByObjectives(
  crown?: ObjectiveTrack,
  nations?: ObjectiveTrack,
): Verdict | undefined {
  const isWon = (track?: ObjectiveTrack): number =>
    Number(track?.failed === 0 && track.score === track.needed);
  const leader = (lead: number): Result => (lead > 0 ? 'crown' : lead < 0 ? 'nations' : 'draw');
  if (isWon(crown) + isWon(nations) > 0)
    return { result: leader(isWon(crown) - isWon(nations)), why: ['met'] };
  const unbeaten = [crown, nations].filter((track) => !track?.failed);
  if (unbeaten.length === 2 || unbeaten[0]?.undone) return undefined;
  if (unbeaten.length === 1)
    return { result: crown?.failed ? 'nations' : 'crown', why: ['failed'] };
  const share = (track?: ObjectiveTrack): number => (track ? track.score / track.needed : 0);
  return { result: leader(share(crown) - share(nations)), why: ['both-failed'] };
}

function verdictOf(state: Campaign): Verdict | undefined {
  const [crown, nations] = [objectiveTrack(state, 'crown'), objectiveTrack(state, 'nations')];
  const byObjectives = (crown ?? nations) && verdictByObjectives(crown, nations);
  if (byObjectives) return byObjectives;
  const tracks = tracksOf(state);
  const why = (['settlements', 'forts', 'tribes'] as const).filter(
    (name) =>
      !(name === 'tribes' ? crown : nations) &&
      tracks[name].needed > 0 &&
      tracks[name].score >= tracks[name].needed,
  );
  if (why.length === 0) {
    const isWinter = state.turn >= lastDayOf(state);
    return isWinter ? { result: 'draw', why: ['winter'] } : undefined;
  }
  let result: Result = 'nations';
  if (why.includes('tribes')) result = why.length > 1 ? 'draw' : 'crown';
  return {
    result,
    why: why.map((name) => (name === 'tribes' && hasCommandRules(state) ? 'settled' : name)),
  };
}

/** A nation that has left the war ends the campaign there: drawn if it made peace, and lost if it was broken. */
function verdictOnLeaving(state: Campaign): Verdict {
  const isBroken = placeById(state, state.seat?.nation ?? null)?.outOfWar;
  return { result: state.result ?? (isBroken ? 'crown' : 'draw'), why: ['withdrew'] };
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
export function checkVictory(context: RuleContext, { isGivenUp }: TaskOf<'victory'>): void {
  const { state } = context;
  const isFirst = state.result === null;
  const usual = state.result === null ? verdictOf(state) : verdictAgain(state, state.result);
  const verdict = isGivenUp ? verdictOnLeaving(state) : usual;
  if (!verdict && state.turn < LIMITS.turns) return context.next({ step: 'dawn' });
  const { result, why } = verdict ?? { result: state.result ?? 'draw', why: ['limit' as const] };
  state.result = result;
  const { tribes } = tracksOf(state);
  const lost = placesAtStake(state, 'settlement').length - standing(state, 'settlement').length;
  const scores = { settlements: lost, tribes: tribes.score };
  if (isFirst) judge(context, result);
  context.record({ type: 'end', subject: null, square: null, result, why, scores });
}
