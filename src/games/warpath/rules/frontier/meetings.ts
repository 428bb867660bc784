import type { Square } from '../../../../terrain';
import type { Body, Force } from '../../model/pieces';
import type { Campaign } from '../../model/state';
import { forceById, forcesAt } from './lookup';

// Rule book: Chance encounters; Fights.

type Meeting = Campaign['meetings'][number];

function isFresh(state: Campaign, meeting: Meeting): boolean {
  return state.turn - meeting.day < state.scenario.figures.encounterDays;
}

export function haveMetLately(state: Campaign, troops: Force, party: Force): boolean {
  return state.meetings.some(
    (meeting) =>
      meeting.troops === troops.id && meeting.party === party.id && isFresh(state, meeting),
  );
}

export function foughtToday(state: Campaign, troops: Body, party: Force): boolean {
  return state.meetings.some(
    (meeting) =>
      meeting.troops === troops.id &&
      meeting.party === party.id &&
      meeting.fought &&
      meeting.day === state.turn,
  );
}

export function noteMeeting(state: Campaign, troops: Force, party: Force, fought: boolean): void {
  state.meetings.push({ troops: troops.id, party: party.id, day: state.turn, fought });
}

/** All in a square fight together, so none may while two there have already fought today. A rolled ambush is always sprung. */
export function mayFight(state: Campaign, square: Square): boolean {
  const isHere = (id: string): boolean => forceById(state, id)?.square === square;
  const haveFought = state.meetings.some(
    ({ troops, party, day, fought }) =>
      fought && day === state.turn && isHere(troops) && isHere(party),
  );
  return (
    !haveFought || forcesAt(state, square, 'nations').some(({ order }) => order.kind === 'ambush')
  );
}

export function forgetOldMeetings(state: Campaign): void {
  state.meetings = state.meetings.filter((meeting) => isFresh(state, meeting));
}
