import { copyOf, only } from '../../../../engine';
import { clamp } from '../../../../terrain';
import type { Aim, Body, Cause, Force, ForceKind, Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import { numbered, plainUnits, troopsCalled } from '../../model/units';
import { commandFigures, hasCommandRules } from '../frontier/command-rules';
import { isColumn, isPlace, placeById } from '../frontier/lookup';
import {
  addMen,
  addRefugees,
  type Detachment,
  detachmentOf,
  scatter,
  takeMen,
  takeRefugees,
} from '../frontier/men';
import { sideOf } from '../frontier/sides';
import { seatsTakenOrLeft } from '../frontier/taken-seats';
import { firstWarriors, hasPartyOut } from '../frontier/tribes';
import { joined } from '../frontier/units';
import { captainOf, nextOfficer, spareLeader } from './leaders';
import { giveOrder, homeward, waitingOrder } from './orders';

// Rule book: The frontier.

type Muster = Detachment &
  Pick<Force, 'kind' | 'commander' | 'home' | 'square'> &
  Partial<Pick<Force, 'sortie' | 'rangers' | 'cannon' | 'foughtOn' | 'duty' | 'fightsAs'>>;

const TROOPS_OF: Record<Place['kind'], ForceKind> = {
  village: 'warriors',
  settlement: 'militia',
  fort: 'regulars',
};

export function troopsOf(body: Body): ForceKind {
  return isPlace(body) ? TROOPS_OF[body.kind] : body.kind;
}

/** A force as it would be raised. It is not yet on the map. */
export function newForce(state: Campaign, id: string, muster: Muster): Force {
  return {
    id,
    kind: muster.kind,
    commander: muster.commander,
    home: muster.home,
    square: muster.square,
    strength: muster.strength,
    order: waitingOrder(state, 'start'),
    bands: muster.bands,
    units:
      muster.units ??
      numbered(
        plainUnits(state.scenario, `${muster.commander}’s`, troopsCalled(muster), muster.strength),
        id,
        muster.bands[0]?.tribe,
      ),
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
}

/** Puts a new force on the map, waiting for orders. */
export function raiseForce(context: RuleContext, muster: Muster): Force {
  const { state } = context;
  const force = newForce(state, `force-${++state.issued.forces}`, muster);
  const marks: Pick<Force, 'duty' | 'nth' | 'fightsAs'> = muster.duty
    ? { duty: muster.duty }
    : numberAmong(state.forces, force);
  if (muster.fightsAs) marks.fightsAs = muster.fightsAs;
  state.forces.push(Object.assign(force, marks));
  if (hasCommandRules(state) && isColumn(force)) force.food = commandFigures(state).food;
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
    ...marks,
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
  return state.forces.find((force) => isSortieOf(force, home) && !force.duty);
}

function isSortieOf(force: Force, { id }: Place): boolean {
  return (force.sortie && force.home === id) || force.alsoFrom?.includes(id) === true;
}

/** Under the command rules a seat may send out a home's half in parts. These are still to be had. */
export function menToSpare(state: Campaign, home: Place): number {
  const isAnyOut = state.forces.some((force) => isSortieOf(force, home));
  return clamp(home.strength - (isAnyOut ? (home.kept ?? home.strength) : 0), 0, halfOf(home));
}

export function leastSortie(state: Campaign, body: Body): number {
  const { figures } = state.scenario;
  const troops = troopsOf(body);
  if (troops === 'regulars') return figures.leastRegulars;
  if (troops !== 'warriors') return figures.leastMilitia;
  return hasCommandRules(state)
    ? Math.ceil(figures.leastWarriors * commandFigures(state).smallestParty)
    : figures.leastWarriors;
}

/** Only half of a force ever leaves its home. */
export function halfOf(home: Place): number {
  return Math.floor(home.strength / 2);
}

export function canSortie(state: Campaign, home: Place, guests = (): number => 0): boolean {
  if (home.status !== 'standing') return false;
  if (home.kind === 'village' ? hasPartyOut(state, home) : sortieOf(state, home)) return false;
  const lacking = leastSortie(state, home) - halfOf(home);
  return lacking <= 0 || guests() >= lacking;
}

/** A column is named for its commander, so a second one from the same home needs another. */
function leaderOfSortie(state: Campaign, home: Place): string {
  if (home.kind === 'village') return captainOf(state, home);
  const isOut =
    sortieOf(state, home) ?? state.forces.find(({ commander }) => commander === home.deputy);
  return isOut ? nextOfficer(state) : home.deputy;
}

export function raiseSortie(
  context: RuleContext,
  home: Place,
  square = home.square,
  { men = halfOf(home), duty, units }: Part = {},
): Force {
  const { state } = context;
  const cannon = home.cannon && !duty;
  if (cannon) home.cannon = false;
  if (hasCommandRules(state) && !state.forces.some((force) => isSortieOf(force, home)))
    home.kept = home.strength - halfOf(home);
  const sortie = raiseForce(context, {
    kind: troopsOf(home),
    ...takeMen(home, men, units),
    commander: leaderOfSortie(state, home),
    home: home.id,
    square,
    sortie: true,
    rangers: home.rangers,
    fightsAs: home.fightsAs,
    cannon,
    duty,
  });
  if (home.food !== undefined && sortie.food !== undefined) {
    sortie.food = 0;
    drawRations(state, sortie, home);
  }
  return sortie;
}

/** How many of a body go, if not the usual number, and whether as scouts. */
export interface Part {
  men?: number | undefined;
  duty?: Force['duty'];
  /** These go first. */
  units?: readonly string[] | undefined;
}

export function fullRations(state: Campaign, column: Pick<Force, 'wagons'>): number {
  const { food, wagonFood } = commandFigures(state);
  return column.wagons ? wagonFood : food;
}

/** A fort's stores are counted in days for its first garrison, so a small column takes little. */
export function drawRations(state: Campaign, column: Force, fort: Place): void {
  if (column.food === undefined || !fort.food) return;
  const days = Math.max(0, fullRations(state, column) - column.food);
  const garrison = Math.max(1, firstWarriors(state, fort));
  fort.food = Math.max(0, fort.food - Math.floor((days * column.strength) / garrison));
  column.food += days;
}

/** Empties a place. Those who were in it take to the map, still without orders. */
export function evacuate(
  context: RuleContext,
  place: Place,
  status: 'burned' | 'abandoned',
  givenUp?: Place['givenUp'],
): Force[] {
  const { id, square, commander, foughtOn } = place;
  place.status = status;
  place.siege = null;
  place.inbox = null;
  place.cannon = false;
  if (givenUp) place.givenUp = givenUp;
  context.record({ type: 'place-lost', subject: id, square, status, ...only(place, ['givenUp']) });

  const own = takeMen(place, place.strength);
  const refugees = takeRefugees(place);
  const detachments: [ForceKind, Detachment][] =
    place.kind === 'settlement'
      ? [['refugees', detachmentOf(joined(refugees.units, own.units ?? []))]]
      : [
          [troopsOf(place), own],
          ['refugees', refugees],
        ];
  return detachments
    .filter(([, detachment]) => detachment.strength > 0)
    .map(([kind, detachment]) =>
      raiseForce(context, {
        kind,
        ...detachment,
        commander,
        home: id,
        square,
        foughtOn,
        fightsAs: kind === 'refugees' ? undefined : place.fightsAs,
      }),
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
  if (!isPlace(into) && into.food !== undefined) pool(force, into);
  if (isPlace(into) && neverSorties) addRefugees(into, force);
  else addMen(into, force);
  if (!isPlace(into)) into.fullStrength += force.fullStrength;
  into.cannon ||= force.cannon;
  // A seat travels with its force.
  for (const one of seatsTakenOrLeft(context.state)) if (one.with === id) one.with = into.id;
  removeForce(context.state, force);
  context.record({ type: 'joined', subject: id, square, into: into.id, strength });
}

/** Two columns that become one share their food, and go at the pace of the slower. */
function pool(force: Force, into: Force): void {
  const rations =
    (force.food ?? into.food ?? 0) * force.strength + (into.food ?? 0) * into.strength;
  into.food = Math.round(rations / Math.max(1, force.strength + into.strength));
  into.rangers &&= force.rangers;
  Object.assign(into, only(force, ['wagons', 'convoyFor']));
  if (force.shakenUntil !== undefined)
    into.shakenUntil = Math.max(force.shakenUntil, into.shakenUntil ?? 0);
  const homes = new Set([...(into.alsoFrom ?? []), ...(force.alsoFrom ?? [])]);
  if (force.sortie && force.home !== null) homes.add(force.home);
  if (homes.size > 0) into.alsoFrom = [...homes];
}

/** Parts some men from a force, with the same home and in the same condition. */
export function detach(
  context: RuleContext,
  force: Force,
  strength: number,
  { duty, units }: Part = {},
): Force {
  const { kind, home, square, sortie, rangers, foughtOn, hostile, drunkUntil, visits } = force;
  const commander =
    kind === 'warriors'
      ? (spareLeader(context.state, placeById(context.state, home)) ??
        `${force.commander.slice(0, 190)}’s second`)
      : nextOfficer(context.state);
  const part = raiseForce(context, {
    ...takeMen(force, strength, units),
    kind,
    commander,
    home,
    square,
    sortie,
    rangers,
    foughtOn,
    duty,
    fightsAs: force.fightsAs,
  });
  force.fullStrength -= strength;
  part.provisionedFor = force.provisionedFor;
  if (!duty)
    Object.assign(part, copyOf(only(force, ['food', 'wagons', 'shakenUntil', 'alsoFrom'])));
  return Object.assign(part, { hostile, drunkUntil, visits: [...visits] });
}

/** The same, by the umpire's hand: the part keeps the orders of the whole. */
export function splitForce(context: RuleContext, force: Force, men: number): Force {
  const part = detach(context, force, men);
  context.record({ type: 'edited', subject: part.id, square: part.square, edit: 'split', men });
  return Object.assign(part, { order: force.order });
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
