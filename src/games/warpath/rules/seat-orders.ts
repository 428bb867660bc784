import { Refusal } from '../../../engine/refusal';
import type { EntryOf } from '../events';
import type { Seat } from '../parts/seat';
import { type Body, type Courier, type Directive, GHQ } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { reworded } from '../words/wording';
import { asKnownTo, believed } from './belief';
import { isFighting } from './commanders';
import { faultInDirective, followAim, followDirective, pursuitOf } from './directives';
import { dispatch } from './dispatches';
import { bodyById, forceById, isDrunk, isPlace } from './lookup';
import { canSortie } from './muster';
import { because } from './orders';
import { reviewOrders } from './review';
import { isFogged, isFriend, isHisOwn } from './sight';
import { canRaid } from './uprising';

// Rule book: Taking a seat.

function seatOf(state: Campaign): { seat: Seat; own: Body } {
  const own = bodyById(state, state.seat?.with ?? null);
  if (!state.seat || !own) throw new Refusal('Take a seat first: the umpire gives no orders.');
  return { seat: state.seat, own };
}

/** He commands all the Crown's troops, or his own nation's warriors. */
export function isUnderHisCommand(state: Campaign, body: Body): boolean {
  if (body.kind === 'refugees' || (isPlace(body) && body.status !== 'standing')) return false;
  return state.seat?.side === 'crown' ? isFriend(state, body) : isHisOwn(state, body);
}

function hindranceTo(
  state: Campaign,
  body: Body,
  directive: Pick<Directive, 'deed'>,
): keyof typeof HINDRANCES | undefined {
  if (!isPlace(body)) return isDrunk(state, body) ? 'drunk' : undefined;
  if (body.siege) return 'fighting';
  const isRaid =
    body.kind === 'village' && (directive.deed === 'attack' || directive.deed === 'pursue');
  return (isRaid ? canRaid(state, body) : canSortie(state, body)) ? undefined : 'no-men';
}

const HINDRANCES = {
  fighting: 'No sortie can leave a place under siege.',
  drunk: 'The men are drunk, and will take no orders until they are sober.',
  'no-men':
    'No sortie can leave: one is already out, or half the men are too few, or the tribe is out of the war.',
};

/** Why those whom he is with cannot set about a deed, wherever it is aimed. */
export function faultInDeed(
  state: Campaign,
  body: Body,
  deed: Directive['deed'],
): string | undefined {
  const hindrance = hindranceTo(state, body, { deed });
  return hindrance && reworded(state.scenario, HINDRANCES[hindrance]);
}

/** Only what the deed uses, since the rest is not checked and the courier's copy is stored. */
function trimmed({ deed, target, square }: Directive): Directive {
  if (deed === 'march') return { deed, target: null, square };
  return { deed, target: deed === 'hold' || deed === 'return' ? null : target };
}

/** At once to the force that he is with, and by courier to anyone else. */
export function orderFromSeat(
  umpire: Umpire,
  to: string,
  given: Directive,
  goesAlong: boolean,
): void {
  const { state } = umpire;
  const { seat, own } = seatOf(state);
  const directive = trimmed(given);
  // Checked against his own map, so that a refusal tells him nothing new.
  const known = isFogged(state) ? believed(state) : state;
  const addressee = bodyById(known, to);
  if (!addressee || !isUnderHisCommand(known, addressee))
    throw new Refusal('That force is not yours to command.');
  const fault = faultInDirective(known, addressee, directive);
  if (fault !== undefined) throw new Refusal(fault);

  if (to !== own.id) {
    const courier = dispatch(umpire, own, to, directive);
    courier.lastHeardAt = addressee.square;
    const quarry = forceById(known, directive.target);
    if (quarry) courier.quarryAt = quarry.square;
    return;
  }
  // A column is out until he hears otherwise. A nation's parties are never out of his sight.
  const hindrance =
    faultInDeed(state, own, directive.deed) ??
    (seat.side === 'crown' ? faultInDeed(known, addressee, directive.deed) : undefined);
  if (hindrance) throw new Refusal(hindrance);
  const force = followDirective(umpire, own, directive, because(state, 'command'));
  if (!goesAlong || seat.side !== 'crown' || force === own) return;
  seat.with = force.id;
  umpire.record({
    type: 'seated',
    subject: force.id,
    square: force.square,
    side: 'crown',
    isSuccession: false,
  });
}

export function askGhqFromSeat(umpire: Umpire): void {
  const { seat, own } = seatOf(umpire.state);
  if (seat.side !== 'crown')
    throw new Refusal(reworded(umpire.state.scenario, 'Only the Crown has a headquarters to ask.'));
  dispatch(umpire, own, GHQ);
}

/** The courier may find his man drunk, fighting or gone. */
export function receiveOrders(umpire: Umpire, courier: Courier, directive: Directive): void {
  const { state } = umpire;
  const fail = (why: EntryOf<'orders-failed'>['why']): void =>
    umpire.record({ type: 'orders-failed', subject: courier.to, square: courier.square, why });
  const body = bodyById(state, courier.to);
  if (!body || (isPlace(body) && body.status !== 'standing')) return fail('gone');
  const hindrance = isFighting(state, body) ? 'fighting' : hindranceTo(state, body, directive);
  if (hindrance) return fail(hindrance);
  const cause = because(state, 'command', { sentOn: courier.sentOn });
  if (isFogged(state) && directive.target !== null && courier.quarryAt !== undefined) {
    const aim = { ...pursuitOf(state, body, directive.target), square: courier.quarryAt };
    followAim(umpire, body, aim, cause);
  } else if (faultInDirective(asKnownTo(state, body), body, directive) === undefined) {
    followDirective(umpire, body, directive, cause);
  } else {
    return fail('no-object');
  }
  body.inbox = null;
  reviewOrders(umpire);
}
