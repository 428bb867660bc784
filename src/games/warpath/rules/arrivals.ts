import type { Force, Place } from '../pieces';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { asKnownTo } from './belief';
import { bodyById, forceStillAt, isDrunk, placeById } from './lookup';
import { enlist, lossesToReplace, takeBand } from './men';
import { merge, raiseForce, setOut } from './muster';
import { because, destinationOf, followOn, homeward, WAIT } from './orders';
import { reviewOrders } from './review';

// Rule book: The frontier.

/** What a force does on getting where it was sent. Attacks are begun by contact, not here. */
export function arrive(umpire: Umpire, task: TaskOf<'arrive'>): void {
  const { state } = umpire;
  const force = forceStillAt(state, task);
  if (!force || isDrunk(state, force) || destinationOf(state, force) !== force.square) return;
  const place = placeById(state, force.order.target);
  // One that went by the player's map may only now find its goal in ruins.
  const isCurious = force.order.kind === 'scene' || force.order.kind === 'help';
  if (place && place.status !== 'standing' && !isCurious) return reviewOrders(umpire);

  switch (force.order.kind) {
    case 'raid':
    case 'attack':
    case 'hunt':
    case 'pursue':
      return;
    case 'help':
      return followOn(umpire, force, homeward(state, force), 'no-enemy');
    case 'join':
      return joinAreaCommander(umpire, force);
    case 'shelter':
      return becomeGuests(umpire, force);
    case 'fall-back': {
      const hasHomeElsewhere = homeward(state, force).target !== place?.id;
      return hasHomeElsewhere ? becomeGuests(umpire, force) : reachBase(umpire, force, place);
    }
    case 'refit':
      refit(umpire, force);
      return reachBase(umpire, force, place);
    case 'return':
    case 'refuge':
      return reachBase(umpire, force, place);
    default:
      return followOn(umpire, force, WAIT, 'done');
  }
}

function joinAreaCommander(umpire: Umpire, column: Force): void {
  const chief = bodyById(umpire.state, column.order.target);
  if (chief?.square === column.square) merge(umpire, column, chief);
  else followOn(umpire, column, WAIT, 'gone');
  reviewOrders(umpire);
}

function becomeGuests(umpire: Umpire, party: Force): void {
  followOn(umpire, party, { kind: 'guest', target: party.order.target }, 'done');
  reviewOrders(umpire);
}

function refit(umpire: Umpire, column: Force): void {
  const men = enlist(umpire.state, column, lossesToReplace(column));
  if (men > 0) umpire.record({ type: 'refitted', subject: column.id, square: column.square, men });
}

/** Survivors rejoin those who stayed. Regulars never become militia, nor rangers a garrison. */
function reachBase(umpire: Umpire, force: Force, base: Place | undefined): void {
  const isOwnCompany = force.rangers && !force.sortie;
  if (!base || isOwnCompany || (force.kind === 'regulars' && base.kind !== 'fort')) {
    return followOn(umpire, force, WAIT, 'done');
  }
  sendAlliesHome(umpire, force, base);
  merge(umpire, force, base);
  reviewOrders(umpire);
}

function sendAlliesHome(umpire: Umpire, party: Force, base: Place): void {
  const { state } = umpire;
  const known = asKnownTo(state, party);
  for (const band of party.bands) {
    const home = placeById(known, band.tribe);
    if (home?.id === base.id || home?.status !== 'standing') continue;
    const allies = raiseForce(umpire, {
      kind: 'warriors',
      ...takeBand(party, band),
      commander: home.deputy,
      home: home.id,
      square: party.square,
      sortie: true,
    });
    setOut(umpire, allies, homeward(state, allies), because(state, 'parted'));
  }
}
