import { consult, type Step, throwFor } from '../../../engine';
import { stepped } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import { type Facing, turned, WAYS } from '../model/facings';
import type { Animal, Beast, Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { heading } from '../model/trials';
import { fall, passageTo, travel } from './going';
import { isAcross, isInRiver, limited } from './ground';
import { CONTACT, fleeing, fugitive, isBlundering } from './lookup';
import { note } from './notes';
import { inchesAt, rateOfBeast } from './rates';
import { throwCurrent } from './river';
import { inPassing } from './rolls';

// Rule book: Loose animals.
// Step 5.

/** In eighths of a circle, to the animal's own right. */
const TURNS = { 'hard-left': -2, left: -1, straight: 0, right: 1, 'hard-right': 2 };

interface Course {
  facing: Facing;
  goal: Point;
}

/** Null if it falls. */
function* courseOf(state: Flight, piece: Animal | Man, beast: Beast): Step<Course | null> {
  const { field, tables } = state.scenario;
  const asked = inPassing(state, piece);
  const { outcome } = yield* consult(tables['loose-animal'], asked);
  if (outcome === 'falls') return null;
  const facing = turned(beast.facing, TURNS[outcome]);
  const rate = rateOfBeast(beast, isInRiver(field, piece.at));
  const inches = inchesAt(rate, yield* throwFor(heading('pace'), rate.die, asked));
  return {
    facing,
    goal: limited(field, piece.at, stepped(piece.at, WAYS[facing], inches), inches),
  };
}

function isHeld(state: Flight, animal: Animal): boolean {
  return fleeing(state).some(
    ({ plan, at }) =>
      (plan?.action === 'catch' || plan?.action === 'vault') && distance(at, animal.at) <= CONTACT,
  );
}

export function* stray({ state }: RuleContext, task: TaskOf<'stray'>): Step {
  const { field } = state.scenario;
  const animal = state.animals.find(({ id }) => id === task.animal);
  if (!animal || isHeld(state, animal)) return;
  const course = animal.isSpent ? null : yield* courseOf(state, animal, animal);
  const to = yield* throwCurrent(state, animal, course?.goal ?? animal.at);
  animal.at = to;
  if (!course) return;
  animal.facing = course.facing;
  if (isAcross(field, to) || to.x === 0 || to.y === 0 || to.y === field.height) {
    state.animals = state.animals.filter((other) => other !== animal);
  }
}

export function* blunder(context: RuleContext, task: TaskOf<'blunder'>): Step {
  const { state } = context;
  const man = fugitive(state, task.man);
  if (!man?.mount || man.down === 'spent' || !isBlundering(man)) return;
  const course = yield* courseOf(state, man, man.mount);
  if (course) {
    const passage = yield* passageTo(state, man, course.goal);
    man.mount.facing = course.facing;
    return travel(context, man, passage);
  }
  man.at = yield* throwCurrent(state, man, man.at);
  note(context, man, 'mount-fell');
  fall(context, man);
}
