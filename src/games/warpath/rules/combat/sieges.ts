import { consult, type Step } from '../../../../engine';
import type { Force, Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import type { OutcomeOf } from '../../model/tables';
import type { TaskOf } from '../../model/tasks';
import { forcesAt, forceStillAt, isColumn, placeById, standingPlaceAt } from '../frontier/lookup';
import { liftDesertedSiege, setOrder } from '../orders/orders';
import { beginSiege, giveBattle } from './battle';

// Rule book: The uprising.

const SIEGE_DAYS: Record<OutcomeOf<'siege'>, number> = {
  'one-day': 1,
  'two-days': 2,
  'three-days': 3,
  'four-days': 4,
  'five-days': 5,
  'six-days': 6,
};

function hasColumnIn(state: Campaign, place: Place): boolean {
  return forcesAt(state, place.square, 'crown').some(isColumn);
}

/** A force is in the square of a standing place: it may invest, relieve or attack it. */
export function* makeContact(context: RuleContext, task: TaskOf<'contact'>): Step {
  const force = forceStillAt(context.state, task);
  const place = standingPlaceAt(context.state, task.square);
  if (!force || !place) return;
  const { kind, target } = force.order;
  if (kind === 'raid' && target === place.id) yield* invest(context, force, place);
  else if (kind === 'attack' && target === place.id) giveBattle(context, place.square, 'crown');
  else if (place.siege && isColumn(force)) giveBattle(context, place.square, 'nations');
}

function* invest(context: RuleContext, party: Force, place: Place): Step {
  const { state } = context;
  if (hasColumnIn(state, place)) return giveBattle(context, place.square, 'nations');

  if (!place.siege) {
    let days = state.scenario.figures.fortSiegeDays;
    if (place.kind === 'settlement') {
      const occasion = { subject: party.id, square: place.square, about: place.id };
      const { outcome } = yield* consult(state.scenario.tables.siege, occasion);
      days = SIEGE_DAYS[outcome];
    }
    beginSiege(context, place, party, days);
  }
  const { cause } = party.order;
  setOrder(party, { kind: 'besiege', target: place.id, since: state.turn, cause });
}

export function openAssaults({ state, next }: RuleContext): void {
  for (const place of state.places) {
    if (place.siege) next({ step: 'assault', place: place.id });
  }
}

export function assault(context: RuleContext, task: TaskOf<'assault'>): void {
  const { state } = context;
  const place = placeById(state, task.place);
  // The umpire may have taken the besiegers away before they had begun.
  if (place) liftDesertedSiege(context, place.square);
  if (!place?.siege) return;
  if (state.turn >= place.siege.assaultOn || hasColumnIn(state, place)) {
    giveBattle(context, place.square, 'nations');
  }
}
