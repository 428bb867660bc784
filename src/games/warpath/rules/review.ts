import { type Courier, type Force, GHQ } from '../pieces';
import type { Umpire } from '../state';
import { redirect } from './dispatches';
import { forceById, nearestTo, placeById, standing } from './lookup';
import { breakUp } from './muster';
import { type Aim, followOn, homeward, WAIT } from './orders';
import { areaCommander, regularCommanders } from './seniority';

/** After anything leaves the map or falls: no order or courier is left bound for it. */
export function reviewOrders(umpire: Umpire): void {
  const { state } = umpire;
  let before: number;
  do {
    before = state.forces.length;
    for (const force of [...state.forces]) reviewOrder(umpire, force);
  } while (state.forces.length < before);
  for (const courier of [...state.couriers]) reviewAddress(umpire, courier);
}

function reviewOrder(umpire: Umpire, force: Force): void {
  const aim = aimInstead(umpire, force);
  if (!aim) return;
  // Warriors and refugees with nowhere left to go cannot simply wait for a message.
  const isAdrift = aim.kind === 'wait' && (force.kind === 'warriors' || force.kind === 'refugees');
  if (isAdrift) breakUp(umpire, force);
  else followOn(umpire, force, aim, 'gone');
}

/** What a force does when its order can no longer be done. Undefined while it still can. */
function aimInstead({ state }: Umpire, force: Force): Aim | undefined {
  const { kind, target, cause } = force.order;
  const place = placeById(state, target);
  const hasFallen = place?.status !== 'standing';
  const giveUp = (): Aim => (force.kind === 'warriors' ? homeward(state, force) : WAIT);
  switch (kind) {
    case 'wait': {
      const cannotWait = force.kind === 'warriors' || force.kind === 'refugees';
      return cannotWait && cause.reason !== 'fight' ? homeward(state, force) : undefined;
    }
    // Nobody tells these that they are too late: they find out when they get there.
    case 'scene':
    case 'help':
    case 'ambush':
    case 'besiege':
      return undefined;
    case 'hunt':
    case 'pursue':
      return forceById(state, target) ? undefined : giveUp();
    case 'join': {
      const chief = areaCommander(state);
      if (!chief || chief === force) return WAIT;
      return chief.id === target ? undefined : { kind, target: chief.id };
    }
    case 'raid': {
      if (!hasFallen) return undefined;
      const next = nearestTo(state, force.square, standing(state, 'settlement'));
      return next ? { kind, target: next.id } : giveUp();
    }
    case 'return':
    case 'refit':
    case 'refuge':
      return hasFallen ? homeward(state, force, kind) : undefined;
    case 'shelter':
    case 'guest':
      return hasFallen || place.outOfWar ? giveUp() : undefined;
    default:
      return hasFallen ? giveUp() : undefined;
  }
}

function reviewAddress(umpire: Umpire, courier: Courier): void {
  if (courier.to === GHQ) return;
  const commanders = regularCommanders(umpire.state);
  if (commanders.some((commander) => commander.id === courier.to)) return;
  // A fort has no need to be told that it is attacked.
  const { kind, place } = courier.message;
  const uninformed = commanders.filter(({ id }) => kind !== 'attack' || id !== place);
  redirect(umpire, courier, nearestTo(umpire.state, courier.square, uninformed));
}
