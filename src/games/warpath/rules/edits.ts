import { Refusal } from '../../../engine/refusal';
import type { Square } from '../../../terrain/ground';
import type { EntryOf } from '../events';
import type { Body, Directive, Force, ForceKind, Place } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { reworded } from '../words/wording';
import { isAttackDue } from './calling-off';
import { faultInDirective, faultInSquare, followDirective } from './directives';
import { sendCourier } from './dispatches';
import { bodyById, forceById, isPlace, placeById, sideOf, standing } from './lookup';
import { enterSquare } from './marches';
import { addMen, takeMen } from './men';
import { canSortie, merge, nextOfficer, raiseForce, removeForce, splitForce } from './muster';
import {
  because,
  giveOrder,
  homeward,
  liftDesertedSiege,
  setOrder,
  WAIT,
  waitingOrder,
} from './orders';
import { regularCommanders } from './seniority';
import { isFogged } from './sight';
import { combatants } from './strengths';
import { sendOutParty } from './uprising';

// Rule book: Your table, and the options.

/** The umpire's hand. */
export type Edit =
  | { kind: 'move'; force: string; square: Square }
  | {
      kind: 'add';
      troops: ForceKind | 'rangers';
      strength: number;
      square: Square;
      home: string | null;
    }
  | { kind: 'remove'; force: string }
  | { kind: 'split'; force: string; strength: number }
  | { kind: 'merge'; force: string; into: string }
  | { kind: 'rename'; force: string; name: string }
  | { kind: 'strength'; body: string; strength: number }
  | { kind: 'orders'; body: string; directive: Directive }
  | { kind: 'message'; from: string; to: string; place: string; raiders: string }
  | { kind: 'rise'; village: string; target: string }
  | { kind: 'peace'; village: string }
  | { kind: 'note'; text: string };

type Editor<Kind extends Edit['kind']> = (
  umpire: Umpire,
  edit: Extract<Edit, { kind: Kind }>,
) => void;

const MOST_MEN = 100_000;

function refuseIf(fault: string | false | undefined): void {
  if (fault) throw new Refusal(fault);
}

function found<Piece>(piece: Piece | undefined, what: string): Piece {
  if (piece === undefined) throw new Refusal(`Choose ${what} that is on the map.`);
  return piece;
}

function forceIn(state: Campaign, id: string): Force {
  return found(forceById(state, id), 'a force');
}

function bodyIn(state: Campaign, id: string): Body {
  const body = bodyById(state, id);
  return found(
    body && isPlace(body) && body.status !== 'standing' ? undefined : body,
    'a force or a standing place',
  );
}

function placeIn(state: Campaign, id: string | null, side: 'crown' | 'nations'): Place {
  const place = placeById(state, id);
  const fits = place?.status === 'standing' && sideOf(place) === side;
  return found(
    fits ? place : undefined,
    reworded(state.scenario, side === 'crown' ? 'a settlement or fort' : 'a village'),
  );
}

function faultInMen(men: number, least: number, most = MOST_MEN): string | undefined {
  if (Number.isInteger(men) && men >= least && men <= most) return undefined;
  return `That takes a whole number of men, from ${least} to ${most}.`;
}

function checkMen(men: number, least: number, most?: number): void {
  refuseIf(faultInMen(men, least, most));
}

/** All that can be told before its square is picked. */
export function faultInNewForce(
  state: Campaign,
  troops: ForceKind | 'rangers',
  strength: number,
): string | undefined {
  return troops === 'warriors' && standing(state, 'village').length === 0
    ? reworded(state.scenario, 'No village stands to be their home.')
    : faultInMen(strength, state.scenario.figures.leastForce);
}

export function faultInSortie(state: Campaign, body: Body): string | undefined {
  return isPlace(body) && !canSortie(state, body) ? NO_SORTIE : undefined;
}

function checkWords(typed: string, most: number): string {
  const words = typed.trim();
  refuseIf((words === '' || words.length > most) && `That takes from 1 to ${most} characters.`);
  return words;
}

function noteEdit(
  umpire: Umpire,
  { id, square }: Body,
  edit: EntryOf<'edited'>['edit'],
  men: number,
): void {
  umpire.record({ type: 'edited', subject: id, square, edit, men });
}

/** Men whom the umpire adds or takes away still go through the books. */
function book({ state }: Umpire, body: Body, men: number): void {
  state.ledger[sideOf(body)][men > 0 ? 'arrived' : 'scattered'] += Math.abs(men);
}

const EDITORS: { [Kind in Edit['kind']]: Editor<Kind> } = {
  move: (umpire, { force: id, square }) => {
    const force = forceIn(umpire.state, id);
    refuseIf(faultInSquare(umpire.state, square));
    const left = force.square;
    Object.assign(force, { square, cameFrom: null, progress: 0, drunkUntil: null });
    if (force.order.kind === 'besiege') setOrder(force, { ...force.order, kind: 'raid' });
    if (force.order.kind === 'guest') setOrder(force, { ...force.order, kind: 'shelter' });
    noteEdit(umpire, force, 'move', force.strength);
    liftDesertedSiege(umpire, left);
    enterSquare(umpire, force);
  },

  add: (umpire, { troops, strength, square, home: homeId }) => {
    const { state } = umpire;
    refuseIf(faultInNewForce(state, troops, strength));
    refuseIf(faultInSquare(state, square));
    const isParty = troops === 'warriors';
    const home =
      isParty || homeId !== null
        ? placeIn(state, homeId, isParty ? 'nations' : 'crown')
        : undefined;
    const force = raiseForce(umpire, {
      kind: troops === 'rangers' ? 'regulars' : troops,
      rangers: troops === 'rangers',
      sortie: isParty,
      commander: isParty && home ? home.deputy : nextOfficer(state),
      home: home?.id ?? null,
      square,
      strength,
      bands: isParty && home ? [{ tribe: home.id, strength }] : [],
    });
    setOrder(force, waitingOrder(state, 'umpire'));
    book(umpire, force, strength);
    noteEdit(umpire, force, 'add', strength);
    enterSquare(umpire, force);
  },

  remove: (umpire, { force: id }) => {
    const force = forceIn(umpire.state, id);
    book(umpire, force, -force.strength);
    removeForce(umpire.state, force);
    noteEdit(umpire, force, 'remove', force.strength);
    liftDesertedSiege(umpire, force.square);
  },

  split: (umpire, { force: id, strength }) => {
    const force = forceIn(umpire.state, id);
    const { leastForce } = umpire.state.scenario.figures;
    refuseIf(force.strength < 2 * leastForce && 'That force is too small to be split in two.');
    checkMen(strength, leastForce, force.strength - leastForce);
    splitForce(umpire, force, strength);
  },

  merge: (umpire, edit) => {
    const [force, into] = [forceIn(umpire.state, edit.force), forceIn(umpire.state, edit.into)];
    refuseIf(
      (force === into || force.kind !== into.kind) &&
        'A force can only be merged with another of the same kind.',
    );
    merge(umpire, force, into);
    liftDesertedSiege(umpire, force.square);
  },

  rename: (umpire, { force: id, name }) => {
    const force = forceIn(umpire.state, id);
    force.name = checkWords(name, 200);
    umpire.record({ type: 'renamed', subject: id, square: force.square, name: force.name });
  },

  strength: (umpire, { body: id, strength }) => {
    const body = bodyIn(umpire.state, id);
    checkMen(strength, isPlace(body) ? 0 : umpire.state.scenario.figures.leastForce);
    const more = strength - body.strength;
    const tribe = isPlace(body) ? body.id : (body.home ?? '');
    const bands = sideOf(body) === 'nations' ? [{ tribe, strength: more }] : [];
    if (more > 0) addMen(body, { strength: more, bands });
    else takeMen(body, -more);
    if (!isPlace(body)) body.fullStrength = Math.max(body.fullStrength, strength);
    book(umpire, body, more);
    noteEdit(umpire, body, 'strength', strength);
  },

  orders: (umpire, { body: id, directive }) => {
    const { state } = umpire;
    const body = bodyIn(state, id);
    refuseIf(faultInDirective(state, body, directive));
    refuseIf(faultInSortie(state, body));
    if (!isPlace(body)) body.drunkUntil = null;
    body.inbox = null;
    followDirective(umpire, body, directive, because(state, 'umpire'));
  },

  message: (umpire, edit) => {
    const { state } = umpire;
    const sender = bodyIn(state, edit.from);
    refuseIf(
      sideOf(sender) !== 'crown' &&
        reworded(state.scenario, 'Only the Crown’s side sends for help.'),
    );
    const { id: to } = found(
      regularCommanders(state).find(({ id }) => id === edit.to),
      reworded(state.scenario, 'a fort or a regular column'),
    );
    const { id: place, square } = placeIn(state, edit.place, 'crown');
    const { id: raiders } = placeIn(state, edit.raiders, 'nations');
    sendCourier(umpire, sender, to, { kind: 'attack', square, place, raiders, day: state.turn });
  },

  rise: (umpire, edit) => {
    const { state } = umpire;
    const village = placeIn(state, edit.village, 'nations');
    const { id: target } = placeIn(state, edit.target, 'crown');
    refuseIf(faultInSortie(state, village));
    sendOutParty(umpire, village, { kind: 'raid', target }, because(state, 'umpire'));
  },

  peace: (umpire, edit) => {
    const { state } = umpire;
    const village = placeIn(state, edit.village, 'nations');
    Object.assign(village, { atPeace: true, provoked: false });
    noteEdit(umpire, village, 'peace', 0);
    const parties = state.forces.filter(({ home }) => home === village.id);
    for (const party of parties) {
      giveOrder(umpire, party, homeward(state, party), because(state, 'umpire'));
    }
    // Peace binds both sides: troops that are sent against the tribe, or about to fall on it, stand fast.
    const tribe: Body[] = [village, ...parties];
    const isSetOnThem = ({ order, square }: Force): boolean =>
      tribe.some(({ id }) => id === order.target) ||
      (isAttackDue(state, square, 'crown') &&
        combatants(state, square, 'nations').every((body) => tribe.includes(body)));
    for (const force of state.forces.filter((one) => sideOf(one) === 'crown' && isSetOnThem(one))) {
      giveOrder(umpire, force, WAIT, because(state, 'umpire'));
    }
  },

  note: (umpire, { text }) => {
    umpire.record({ type: 'note', subject: null, square: null, text: checkWords(text, 2000) });
  },
};

const NO_SORTIE = 'No sortie can leave there: one is already out, or half its men are too few.';

export function makeEdit(umpire: Umpire, edit: Edit): void {
  refuseIf(
    isFogged(umpire.state) &&
      edit.kind !== 'note' &&
      'Lift the fog first: the umpire must see what he is changing.',
  );
  (EDITORS[edit.kind] as (umpire: Umpire, edit: Edit) => void)(umpire, edit);
}
