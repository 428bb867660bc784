import {
  coverAt,
  crosses,
  type Feature,
  headingOf,
  isWithin,
  nearest,
  nearestFirst,
  nearestOnSpine,
  onTable,
  rangeTo,
  sceneryOf,
  stepped,
  toward,
} from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import type { Group, Man } from '../model/pieces';
import type { Ambush } from '../model/state';
import { abreastOf, HONEYCOMB, inRankOrder, ranksAbout } from './formation';
import { hasShot, middleOf, rangeOf, SPREAD, standing } from './lookup';
import { alongPath, pathTo } from './paths';

// Rule book: Moving.
// Where each man goes under each order. Nothing here changes the state.

export type Goals = Map<Man, Point>;

/** In inches: no man stops nearer than this to another, if he can help it. */
const ELBOW_ROOM = 1.1;
/** A place, and the two rings about it. */
const NEIGHBOURS = HONEYCOMB.slice(0, 19);
/** In inches from a group: those this near fight it hand to hand. */
export const CONTACT = 2;

const watersOn = sceneryOf('river', 'marsh');
const tracksOn = sceneryOf('track');

export function isWading({ scenario: { field } }: Ambush, from: Point, to: Point): boolean {
  const isMet = (piece: Feature): boolean => crosses(piece, from, to);
  return watersOn(field).some(isMet) && !tracksOn(field).some(isMet);
}

/** As far toward a point as so many inches go. Water, off the track, allows half a move. */
export function reach(state: Ambush, from: Point, wanted: Point, inches: number): Point {
  const { field, figures } = state.scenario;
  const path = pathTo(field, from, onTable(field, wanted));
  const far = alongPath(from, path, inches);
  if (!isWading(state, from, far)) return onTable(field, far);
  return onTable(field, alongPath(from, path, Math.min(inches, figures.move / 2)));
}

interface Wish {
  man: Man;
  to: Point;
  inches: number;
  /** What he hopes of the place, if anything. */
  suits?: (at: Point) => boolean;
}

/** Grants each wish in turn as nearly as it can, keeping the men out of each other's way. */
function grant(state: Ambush, wishes: Wish[]): Goals {
  const moving = new Set(wishes.map(({ man }) => man));
  const taken = standing(state)
    .filter((man) => !moving.has(man))
    .map(({ at }) => at);
  const isFree = (at: Point): boolean => taken.every((other) => distance(at, other) >= ELBOW_ROOM);
  const goals: Goals = new Map();
  for (const { man, to, inches, suits } of wishes) {
    const best = reach(state, man.at, to, inches);
    const firstNear = (offsets: readonly Point[], isGood = isFree): Point | undefined => {
      for (const { x, y } of offsets) {
        const at = reach(state, man.at, { x: best.x + x, y: best.y + y }, inches);
        if (isFree(at) && isGood(at)) return at;
      }
      return undefined;
    };
    const goal = (suits && firstNear(NEIGHBOURS, suits)) ?? firstNear(HONEYCOMB) ?? best;
    taken.push(goal);
    if (distance(goal, man.at) > 0.05) goals.set(man, goal);
  }
  return goals;
}

/** How far the party as a whole may still go. */
export function allowanceOf(state: Ambush): number {
  return state.isPinned ? 0 : Math.max(0, ...standing(state).map(({ left }) => left));
}

export function marchTo(state: Ambush, wanted: Point): Goals {
  const men = standing(state);
  const from = middleOf(state);
  const to = toward(from, wanted, allowanceOf(state));
  // The ranks face the objective, so that a step aside or back does not wheel the whole line.
  const facing = headingOf(from, state.scenario.objective.at);
  const abreast = abreastOf(state.formation, men.length);
  const places = ranksAbout(to, facing, men.length, abreast);
  const wishes = inRankOrder(men, facing, abreast).map((man, index) => ({
    man,
    to: places[index] ?? to,
    inches: man.left,
  }));
  return grant(state, wishes);
}

/** How far a man may still step and fire afterwards. Below 0, he has gone too far to fire. */
export function stepLeft({ scenario }: Ambush, man: Man): number {
  return scenario.figures.move / 2 + 0.05 - man.moved;
}

/** Those without a shot step up for one, even if an ambush caught them at the end of their move. */
export function firingLine(state: Ambush, foe: Group): Goals {
  if (state.isPinned) return new Map();
  const { musket } = state.scenario.figures;
  const wishes = nearestFirst(standing(state), foe.at).flatMap((man): Wish[] => {
    const inches = stepLeft(state, man) - 0.05;
    const short = rangeOf(foe, man.at) - musket;
    if (inches <= 0 || short > inches || hasShot(state, man.at, foe)) return [];
    const to = toward(man.at, foe.at, Math.max(0, short + 0.2));
    return [{ man, to, inches, suits: (at) => hasShot(state, at, foe) }];
  });
  return grant(state, wishes);
}

/** Each makes for the nearest cover that is known to be empty, if he can reach it. */
export function intoCover(state: Ambush): Goals {
  const { field } = state.scenario;
  const safe = field.scenery
    .filter(({ id, kind }) => kind === 'grass' || state.tested.some((piece) => piece.id === id))
    .filter((piece) => state.groups.every(({ at }) => rangeTo(piece, at) > SPREAD));
  const suits = (at: Point): boolean => coverAt(field, at) !== undefined;
  const wishes = standing(state).flatMap((man): Wish[] => {
    const [piece] = safe
      .filter((one) => isWithin(one, man.at, man.left))
      .toSorted((a, b) => rangeTo(a, man.at) - rangeTo(b, man.at));
    if (!piece || suits(man.at)) return [];
    const to = toward(nearestOnSpine(piece, man.at), man.at, piece.radius);
    return [{ man, to, inches: man.left, suits }];
  });
  return grant(state, wishes);
}

export function rushAt(state: Ambush, foe: Group): Goals {
  const wishes = nearestFirst(standing(state), foe.at).map((man) => ({
    man,
    to: toward(foe.at, man.at, SPREAD + 0.7),
    inches: man.left + state.scenario.figures.rush,
    suits: (at: Point): boolean => rangeOf(foe, at) <= CONTACT && rangeOf(foe, at) > 0.4,
  }));
  return grant(state, wishes);
}

export function retreat(state: Ambush): Goals {
  const middle = middleOf(state);
  const threat = nearest(state.groups, middle) ?? state.scenario.objective;
  const away = headingOf(threat.at, middle);
  const inches = state.scenario.figures.move;
  return grant(
    state,
    standing(state).map((man) => ({ man, to: stepped(man.at, away, inches), inches })),
  );
}
