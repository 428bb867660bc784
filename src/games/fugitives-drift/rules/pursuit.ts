import { type Step, throwFor } from '../../../engine';
import { nearest, stepped, toward } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import { DIAGONAL } from '../model/facings';
import type { Man, Party, Warrior } from '../model/pieces';
import { COATS, personOf } from '../model/roster';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { heading } from '../model/trials';
import { onBank } from './ground';
import { CONTACT, fleeing, placeOf, warriorsIn } from './lookup';
import { ZULU_PACE } from './rates';
import { inPassing } from './rolls';

// Rule book: Moving.
// Step 4.

/** Printed: the nearest threat, then the nearest enemy. Coats part men who are equally near. */
export function targetOf(state: Flight, { at }: Warrior): Man | undefined {
  const men = fleeing(state);
  const threats = men.filter(
    (man) =>
      man.foughtOn !== null &&
      man.foughtOn >= state.turn - 1 &&
      distance(man.at, at) <= state.scenario.figures.threatRange,
  );
  const rankOf = (man: Man): number =>
    Math.round(distance(man.at, at)) * COATS.length + COATS.indexOf(personOf(man.id).coat);
  return (threats.length > 0 ? threats : men).reduce<Man | undefined>(
    (best, man) => (!best || rankOf(man) < rankOf(best) ? man : best),
    undefined,
  );
}

function isRoused(state: Flight, { waits, warriors }: Party): boolean {
  const { headStart, wakingRange } = state.scenario.figures;
  // Printed: a man who routs makes for the edge, so a party that has suffered waits no longer.
  if (warriors.some(({ status }) => status !== 'up')) return true;
  if (waits === 'behind') return state.turn > headStart;
  return !waits || warriors.some(({ at }) => nearest(fleeing(state), at, wakingRange));
}

const ROUND = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: DIAGONAL, y: DIAGONAL },
  { x: DIAGONAL, y: -DIAGONAL },
  { x: -DIAGONAL, y: DIAGONAL },
  { x: -DIAGONAL, y: -DIAGONAL },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const ELBOW_ROOM = 1.4;
const REACH = CONTACT - 0.1;

/** As near his target as he can get without standing on anyone. */
function advance(state: Flight, warrior: Warrior, target: Point, inches: number): Point {
  const others = [...warriorsIn(state).filter((other) => other !== warrior), ...fleeing(state)];
  const within = (wanted: Point): Point =>
    onBank(state.scenario.field, toward(warrior.at, wanted, inches));
  const isFree = (spot: Point): boolean => !nearest(others, spot, ELBOW_ROOM);
  const headOn = within(toward(target, warrior.at, REACH));
  if (isFree(headOn)) return headOn;
  const about = (middle: Point, radius: number): Point[] =>
    ROUND.map((way) => within(stepped(middle, way, radius)));
  const spots = [...about(target, REACH), ...about(headOn, REACH), ...about(headOn, 2 * REACH)];
  const best = spots.toSorted((a, b) => distance(a, target) - distance(b, target)).find(isFree);
  return best ?? warrior.at;
}

/** Every edge is friendly but the river's. */
function rout({ scenario: { field } }: Flight, warrior: Warrior, inches: number): void {
  const { x, y } = warrior.at;
  const edge = [
    { x: 0, y },
    { x, y: 0 },
    { x, y: field.height },
  ].reduce((best, other) =>
    distance(other, warrior.at) < distance(best, warrior.at) ? other : best,
  );
  if (distance(warrior.at, edge) <= inches) warrior.status = 'routed';
  warrior.at = onBank(field, toward(warrior.at, edge, inches));
}

/** A party throws once for all its men. */
export function* chase({ state, record }: RuleContext, task: TaskOf<'chase'>): Step {
  const party = state.parties.find(({ id }) => id === task.party);
  const movers = party?.warriors.filter(({ status }) => status === 'up' || status === 'routing');
  const first = movers?.[0];
  if (!party || !first || !isRoused(state, party)) return;
  const where = { id: party.id, at: first.at };
  const inches = yield* throwFor(heading('pace'), ZULU_PACE, inPassing(state, where));
  if (party.waits) {
    const { origin } = party;
    const warriors = movers.filter(({ status }) => status === 'up').length;
    if (warriors > 0) record({ type: 'gave-chase', ...placeOf(state, where), origin, warriors });
    party.waits = null;
  }
  for (const warrior of movers) {
    const from = warrior.at;
    const target = warrior.status === 'up' ? targetOf(state, warrior) : undefined;
    warrior.target = target?.id ?? null;
    if (target) warrior.at = advance(state, warrior, target.at, inches);
    else if (warrior.status === 'routing') rout(state, warrior, inches);
    warrior.hasMoved = distance(from, warrior.at) > CONTACT;
  }
}
