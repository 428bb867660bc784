import { rangeOf } from '../../../engine';
import { type Feature, nearest, stepped } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import { DIAGONAL, WAYS } from '../model/facings';
import { type Action, ACTIONS, type Animal, type Man, type Plan } from '../model/pieces';
import type { Flight } from '../model/state';
import { aimOf } from './firing';
import { hardGroundOn, inchesToRiver, isInRiver, limited } from './ground';
import { CONTACT, enemies, fleeing, isBlundering } from './lookup';
import { CURRENT } from './rates';

// Rule book: Moving; Your men.
// What a man does when he is left to himself. A steered man is offered the same route.

const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0.924, y: -0.383 },
  { x: 0.924, y: 0.383 },
  { x: DIAGONAL, y: -DIAGONAL },
  { x: DIAGONAL, y: DIAGONAL },
  { x: 0.383, y: -0.924 },
  { x: 0.383, y: 0.924 },
];

/** In inches: he shies from Zulus nearer than this, and shoots at them. */
export const WARY = 12;
/** What he would give up, in inches of progress, to keep clear of each of these. */
const COSTS = { hardGround: 2.5, crowding: 1.2, edge: 1, eachInchTooNear: 0.9 };
const ELBOW_ROOM = 2;
/** Near the river he edges upstream of the table's last inches, to leave room for the current. */
const UPSTREAM = { within: 50, room: 24, eachInch: 0.3 };
/** A swimmer who has failed this often is worth a stranger's turning aside. */
export const DIRE_FAILURES = 3;

/** The donga and the slope lie across the whole trail: to shy from them only loses a turn. */
function isWorthAvoiding(ground: Feature | undefined): boolean {
  return ground !== undefined && ground.kind !== 'donga' && ground.kind !== 'slope';
}

/** The best way toward the river. */
export function flightOf(state: Flight, man: Man, allowance: number): Point {
  const { field } = state.scenario;
  const along = (way: Point): Point =>
    limited(field, man.at, stepped(man.at, way, allowance), allowance);
  if (allowance === 0 || isInRiver(field, man.at)) return along({ x: 1, y: 0 });
  const zulus = enemies(state).filter(({ at }) => distance(at, man.at) < WARY + allowance);
  const others = fleeing(state).filter((other) => other !== man);
  const isNearRiver = inchesToRiver(field, man.at) < UPSTREAM.within;
  const worthOf = (to: Point): number => {
    const zulu = nearest(zulus, to, WARY);
    const isCrowded = others.some(({ at, plan }) => distance(plan?.to ?? at, to) < ELBOW_ROOM);
    return (
      to.x -
      (isNearRiver ? Math.max(0, to.y + UPSTREAM.room - field.height) * UPSTREAM.eachInch : 0) -
      (zulu ? (WARY - distance(zulu.at, to)) * COSTS.eachInchTooNear : 0) -
      (isWorthAvoiding(hardGroundOn(field, man.at, to)) ? COSTS.hardGround : 0) -
      (isCrowded ? COSTS.crowding : 0) -
      (Math.min(to.y, field.height - to.y) < ELBOW_ROOM ? COSTS.edge : 0)
    );
  };
  return HEADINGS.map(along)
    .map((to) => ({ to, worth: worthOf(to) }))
    .reduce((best, other) => (other.worth > best.worth ? other : best)).to;
}

export function canBeRidden({ species }: Pick<Animal, 'species'>): boolean {
  return species === 'horse' || species === 'mule';
}

function inNeed(state: Flight, helper: Man): Man[] {
  return fleeing(state).filter(
    (man) => man !== helper && ((man.down && man.down !== 'spent') || man.failures > 0),
  );
}

/** In the water the current parts them after he has closed, so he may reach as far as it carries. */
export function comradeAt(state: Flight, helper: Man, at: Point): Man | undefined {
  const drift = isInRiver(state.scenario.field, at) ? rangeOf(CURRENT)[1] : 0;
  return nearest(inNeed(state, helper), at, CONTACT + drift);
}

export function animalAt({ animals }: Flight, at: Point, within = CONTACT): Animal | undefined {
  return nearest(animals.filter(canBeRidden), at, within) ?? nearest(animals, at, within);
}

/** Whether his move leaves him too far away for an action that takes contact. */
export function isOutOfReach(state: Flight, man: Man, { action, to }: Plan): boolean {
  if (action === 'help') return !comradeAt(state, man, to);
  return (action === 'catch' || action === 'vault') && !animalAt(state, to);
}

/** How far off a thing may be, for him to end a move safely in contact with it. */
export function reachWith(allowance: number): number {
  return allowance + CONTACT - 0.1;
}

/** Where he must go to do it, for an action that takes contact and has something in reach. */
export function approachFor(
  state: Flight,
  man: Man,
  action: Action,
  allowance: number,
): Point | undefined {
  const isCatch = action === 'catch' || action === 'vault';
  if (!isCatch && action !== 'help') return undefined;
  const within = reachWith(allowance);
  const object = isCatch
    ? animalAt(state, man.at, within)
    : nearest(inNeed(state, man), man.at, within);
  if (!object) return undefined;
  const gap = Math.max(0, distance(man.at, object.at) - CONTACT + 0.3);
  return limited(state.scenario.field, man.at, object.at, Math.min(allowance, gap));
}

/** The actions that he could take this turn. */
export function actionsOpen(state: Flight, man: Man, allowance: number): Action[] {
  const isDry = !isInRiver(state.scenario.field, man.at);
  const canReach = (action: Action): boolean => !!approachFor(state, man, action, allowance);
  const isOpen: Record<Action, boolean> = {
    none: true,
    fire: isDry && man.loaded + man.carbines > 0,
    throw: isDry && !man.isMounted,
    reload: isDry && man.firearm !== null && man.loaded === 0 && man.rounds > 0,
    catch: isDry && !man.mount && canReach('catch'),
    vault: isDry && !man.mount && canReach('vault'),
    mount: isDry && man.mount !== null && !man.isMounted,
    dismount: isDry && man.mount !== null,
    help: canReach('help'),
  };
  return ACTIONS.filter((action) => isOpen[action]);
}

/** A spent one with Zulus near, or one that he cannot guide and that has turned from the river. */
function isMountUseless(man: Man, isPressed: boolean): boolean {
  const { mount } = man;
  if (!mount) return false;
  return mount.isSpent ? isPressed : isBlundering(man) && WAYS[mount.facing].x < 0;
}

function actionOf(state: Flight, man: Man, allowance: number, to: Point): Action {
  const open = actionsOpen(state, man, allowance);
  const isPressed = nearest(enemies(state), man.at, WARY) !== undefined;
  const animal = animalAt(state, man.at, reachWith(allowance));
  if (open.includes('dismount') && isMountUseless(man, isPressed)) return 'dismount';
  if (!man.hasLostSpectacles) {
    if (open.includes('mount')) return 'mount';
    const isWorthCatching = animal && canBeRidden(animal) && !animal.isSpent;
    if (open.includes('catch') && isWorthCatching) return isPressed ? 'vault' : 'catch';
  }
  // Whether a steered man fights or turns aside is for the player to say.
  if (man.isSteered) return 'none';
  if (!isPressed) {
    const comrade = nearest(inNeed(state, man), man.at);
    const isDire = comrade && (comrade.down || comrade.failures >= DIRE_FAILURES);
    return isDire && open.includes('help') ? 'help' : 'none';
  }
  if (open.includes('fire') && aimOf(state, { ...man, at: to }, 'fire')) return 'fire';
  if (open.includes('reload')) return 'reload';
  return open.includes('throw') && aimOf(state, { ...man, at: to }, 'throw') ? 'throw' : 'none';
}

export function planFor(state: Flight, man: Man, allowance: number): Plan {
  const flight = flightOf(state, man, allowance);
  const action = man.isBolting || man.down ? 'none' : actionOf(state, man, allowance, flight);
  const to = approachFor(state, man, action, allowance) ?? flight;
  return { allowance, to, action, isOrdered: false };
}

/** Printed: anything but moving away from Zulus or toward the river takes a bravery roll. */
export function needsBravery(state: Flight, man: Man, { to, action, allowance }: Plan): boolean {
  if (action !== 'none') return true;
  if (allowance === 0 || to.x > man.at.x) return false;
  const zulu = nearest(enemies(state), man.at);
  return !zulu || distance(zulu.at, to) <= distance(zulu.at, man.at);
}
