import { ordinal } from '../../../../engine';
import type { Aim, Body, Cause, Force, ForceKind, Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import { isFogged } from '../fog/sight';
import { isColumn, isPlace } from '../frontier/lookup';
import {
  addMen,
  addRefugees,
  type Detachment,
  scatter,
  takeMen,
  takeRefugees,
} from '../frontier/men';
import { sideOf } from '../frontier/sides';
import { seatsTakenOrLeft } from '../frontier/taken-seats';
import { hasPartyOut } from '../frontier/tribes';
import { giveOrder, homeward, waitingOrder } from './orders';

// Rule book: The frontier.

type Muster = Detachment &
  Pick<Force, 'kind' | 'commander' | 'home' | 'square'> &
  Partial<Pick<Force, 'sortie' | 'rangers' | 'cannon' | 'foughtOn'>>;

const TROOPS_OF: Record<Place['kind'], ForceKind> = {
  village: 'warriors',
  settlement: 'militia',
  fort: 'regulars',
};

export function troopsOf(body: Body): ForceKind {
  return isPlace(body) ? TROOPS_OF[body.kind] : body.kind;
}

/** Puts a new force on the map, waiting for orders. */
export function raiseForce(context: RuleContext, muster: Muster): Force {
  const { state } = context;
  const force: Force = {
    id: `force-${++state.issued.forces}`,
    kind: muster.kind,
    commander: muster.commander,
    home: muster.home,
    square: muster.square,
    strength: muster.strength,
    order: waitingOrder(state, 'start'),
    bands: muster.bands,
    cannon: muster.cannon ?? false,
    foughtOn: muster.foughtOn ?? null,
    inbox: null,
    fullStrength: muster.strength,
    sortie: muster.sortie ?? false,
    rangers: muster.rangers ?? false,
    hostile: false,
    cameFrom: null,
    progress: 0,
    provisionedFor: null,
    drunkUntil: null,
    visits: [],
  };
  const numbered = numberAmong(state.forces, force);
  state.forces.push(Object.assign(force, numbered));
  const { id, square, kind, commander, home, strength, rangers, sortie } = force;
  context.record({
    type: 'mustered',
    subject: id,
    square,
    kind,
    commander,
    home,
    strength,
    rangers,
    sortie,
    ...numbered,
  });
  return force;
}

/** Parties and refugees are named for their home, and it may have more than one out. */
function numberAmong(forces: readonly Force[], force: Force): Pick<Force, 'nth'> {
  if (isColumn(force)) return {};
  const namesakes = forces.filter(
    ({ kind, home, sortie }) =>
      kind === force.kind && home === force.home && sortie === force.sortie,
  );
  if (namesakes.length === 0) return {};
  return { nth: 1 + Math.max(namesakes.length, ...namesakes.map(({ nth = 1 }) => nth)) };
}

/** Gives a force its first order, so that the journal tells of its setting out. */
export function setOut(context: RuleContext, force: Force, aim: Aim, cause: Cause): void {
  force.fullStrength = force.strength;
  giveOrder(context, force, aim, cause, force.strength);
}

export function sortieOf(state: Campaign, home: Place): Force | undefined {
  return state.forces.find((force) => force.sortie && force.home === home.id);
}

/** Only half of a force ever leaves its home. */
export function halfOf(home: Place): number {
  return Math.floor(home.strength / 2);
}

export function canSortie(state: Campaign, home: Place, guests = 0): boolean {
  const { leastRegulars, leastMilitia, leastWarriors } = state.scenario.figures;
  const least = { fort: leastRegulars, settlement: leastMilitia, village: leastWarriors };
  const isOut = home.kind === 'village' ? hasPartyOut(state, home) : sortieOf(state, home);
  return home.status === 'standing' && !isOut && halfOf(home) + guests >= least[home.kind];
}

/** A column is named for its commander, so a second one from the same home needs another. */
function isDeputyOut(state: Campaign, home: Place): boolean {
  return home.kind !== 'village' && sortieOf(state, home) !== undefined;
}

export function raiseSortie(context: RuleContext, home: Place, square = home.square): Force {
  const { cannon, rangers } = home;
  home.cannon = false;
  return raiseForce(context, {
    kind: troopsOf(home),
    ...takeMen(home, halfOf(home)),
    commander: isDeputyOut(context.state, home) ? nextOfficer(context.state) : home.deputy,
    home: home.id,
    square,
    sortie: true,
    rangers,
    cannon,
  });
}

/** Empties a place. Those who were in it take to the map, still without orders. */
export function evacuate(
  context: RuleContext,
  place: Place,
  status: 'burned' | 'abandoned',
): Force[] {
  const { id, square, commander, foughtOn } = place;
  place.status = status;
  place.siege = null;
  place.inbox = null;
  place.cannon = false;
  context.record({ type: 'place-lost', subject: id, square, status });

  const own = takeMen(place, place.strength);
  const refugees = takeRefugees(place, place.refugees);
  const detachments: [ForceKind, Detachment][] =
    place.kind === 'settlement'
      ? [['refugees', { strength: own.strength + refugees.strength, bands: [] }]]
      : [
          [troopsOf(place), own],
          ['refugees', refugees],
        ];
  return detachments
    .filter(([, detachment]) => detachment.strength > 0)
    .map(([kind, detachment]) =>
      raiseForce(context, { kind, ...detachment, commander, home: id, square, foughtOn }),
    );
}

export function seekSafety(context: RuleContext, force: Force, cause: Cause): void {
  const kind = force.kind === 'refugees' ? 'refuge' : 'return';
  setOut(context, force, homeward(context.state, force, kind), cause);
}

export function merge(context: RuleContext, force: Force, into: Body): void {
  const { id, square, strength } = force;
  const neverSorties =
    force.kind === 'refugees' || (force.kind === 'militia' && into.kind === 'fort');
  if (isPlace(into) && neverSorties) addRefugees(into, force);
  else addMen(into, force);
  if (!isPlace(into)) into.fullStrength += force.fullStrength;
  into.cannon ||= force.cannon;
  // A seat travels with its force.
  for (const one of seatsTakenOrLeft(context.state)) if (one.with === id) one.with = into.id;
  removeForce(context.state, force);
  context.record({ type: 'joined', subject: id, square, into: into.id, strength });
}

/** In the fog the list is entered by the day, or a name would tell how many had been appointed before. */
export function nextOfficer(state: Campaign): string {
  const { scenario, issued, turn, places, forces } = state;
  const { officers } = scenario;
  const first = (isFogged(state) ? turn : issued.officers++) % officers.length;
  const serving = new Set([...places, ...forces].map(({ commander }) => commander));
  // A column is named for its commander, so a list that has run out is gone through again, numbered.
  for (let round = 1; ; round++) {
    const free = [...officers.slice(first), ...officers]
      .map((name) => (round === 1 ? name : `${name.slice(0, 190)} (${ordinal(round)})`))
      .find((name) => !serving.has(name));
    if (free !== undefined) return free;
  }
}

/** Parts some men from a force, with the same home and the same orders. */
export function splitForce(context: RuleContext, force: Force, strength: number): Force {
  const { kind, home, square, sortie, rangers, foughtOn, order, hostile, drunkUntil, visits } =
    force;
  const commander =
    kind === 'warriors' ? `${force.commander.slice(0, 190)}’s second` : nextOfficer(context.state);
  const part = raiseForce(context, {
    ...takeMen(force, strength),
    kind,
    commander,
    home,
    square,
    sortie,
    rangers,
    foughtOn,
  });
  force.fullStrength -= strength;
  part.provisionedFor = force.provisionedFor;
  context.record({ type: 'edited', subject: part.id, square, edit: 'split', men: strength });
  return Object.assign(part, { order, hostile, drunkUntil, visits: [...visits] });
}

export function breakUp(context: RuleContext, force: Force): void {
  const { id, square, strength } = force;
  scatter(context.state, sideOf(force), force);
  removeForce(context.state, force);
  context.record({ type: 'broke-up', subject: id, square, strength });
}

export function removeForce(state: Campaign, force: Force): void {
  state.forces.splice(state.forces.indexOf(force), 1);
}
