import { terrainAt } from '../../../terrain/ground';
import type { Body, Cause, Directive, Force } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { reworded } from '../words/wording';
import { aimAsKnown } from './belief';
import { forceById, isPlace, placeById, sideOf } from './lookup';
import { raiseSortie, setOut } from './muster';
import { type Aim, baseOf, giveOrder, homeward, huntOf, isWarlike, WAIT } from './orders';
import { routesFor } from './pace';
import { markRisen, sendOutParty } from './uprising';

// Rule book: Taking a seat.

export function faultInSquare(state: Campaign, square: number | undefined): string | undefined {
  const { ground, entry } = state.scenario;
  if (
    square === undefined ||
    !Number.isInteger(square) ||
    square < 0 ||
    square >= ground.width * ground.height
  ) {
    return 'That square is not on the map.';
  }
  if (terrainAt(ground, square) === 'lake') return 'That square is a lake.';
  return routesFor(state, 'troops').cost(square, entry) === Infinity
    ? 'No way leads to that square.'
    : undefined;
}

/** Why a body cannot be told to do this, on a given map. */
export function faultInDirective(
  state: Campaign,
  body: Body,
  { deed, target, square }: Directive,
): string | undefined {
  const place = placeById(state, target);
  const isFriendly = (other: Body): boolean => sideOf(other) === sideOf(body);
  if (body.kind === 'refugees' && (deed === 'attack' || deed === 'pursue'))
    return reworded(state.scenario, 'Refugees attack nobody.');
  if (
    isPlace(body) &&
    (place === body || square === body.square || deed === 'hold' || deed === 'return')
  ) {
    return 'A garrison stays where it is: only its sortie can be sent elsewhere.';
  }
  switch (deed) {
    case 'march':
      return faultInSquare(state, square);
    case 'garrison':
      return place?.status === 'standing' && isFriendly(place)
        ? undefined
        : 'Only a friendly place that still stands can be garrisoned.';
    case 'attack':
      return place?.status === 'standing' && !isFriendly(place)
        ? undefined
        : 'Only an enemy place that still stands can be attacked.';
    case 'pursue': {
      const quarry = forceById(state, target);
      return quarry && !isFriendly(quarry) ? undefined : 'Only an enemy force can be pursued.';
    }
    default:
      return undefined;
  }
}

export function pursuitOf(state: Campaign, body: Body, quarry: string): Aim {
  return huntOf(state, { id: quarry }, sideOf(body) === 'nations' ? 'hunt' : 'pursue');
}

function aimOf(state: Campaign, body: Body, { deed, target, square }: Directive): Aim | undefined {
  const isParty = sideOf(body) === 'nations';
  switch (deed) {
    case 'march':
      return { kind: 'march', target: null, square };
    case 'garrison':
      if (body.kind === 'refugees') return { kind: 'refuge', target };
      if (target === baseOf(state, body)?.id) return homeward(state, body);
      return { kind: isParty ? 'shelter' : 'defend', target };
    case 'attack':
      return { kind: isParty ? 'raid' : 'attack', target };
    case 'pursue': {
      const quarry = forceById(state, target);
      return quarry && pursuitOf(state, body, quarry.id);
    }
    case 'hold':
      return WAIT;
    case 'return':
      return homeward(state, body);
  }
}

/** A new order breaks camp, and a tribe whose party is sent to war has risen. */
export function direct(umpire: Umpire, force: Force, aim: Aim, cause: Cause): void {
  if (force.kind === 'warriors' && isWarlike(aim)) markRisen(placeById(umpire.state, force.home));
  delete force.campsOn;
  giveOrder(umpire, force, aim, cause);
}

export function followDirective(
  umpire: Umpire,
  body: Body,
  directive: Directive,
  cause: Cause,
): Force {
  const { state } = umpire;
  const aim = aimAsKnown(state, body, (known) => aimOf(known, body, directive)) ?? WAIT;
  return followAim(umpire, body, aim, cause);
}

/** A force takes the order itself, and a place sends out its sortie. Gives back whoever has it. */
export function followAim(umpire: Umpire, body: Body, aim: Aim, cause: Cause): Force {
  if (!isPlace(body)) {
    direct(umpire, body, aim, cause);
    return body;
  }
  if (body.kind === 'village' && isWarlike(aim)) return sendOutParty(umpire, body, aim, cause);
  const sortie = raiseSortie(umpire, body);
  setOut(umpire, sortie, aim, cause);
  return sortie;
}
