import { consult, type Step } from '../../../engine';
import { type Feature, onTable } from '../../../skirmish';
import { between, distance, type Point } from '../../../terrain';
import type { Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import { unhorse } from './fates';
import { hardGroundOn, isInRiver } from './ground';
import { aside, note } from './notes';
import { reach, throwCurrent } from './river';
import { ability, occasion, passes } from './rolls';

// Rule book: Moving.
// What the ground and the current make of a man's move.

const SHARES = { clear: 1, slowed: 0.5, refused: 0, unseated: 0.5, thrown: 0.5 };

export interface Passage {
  going: keyof typeof SHARES;
  to: Point;
}

/** Printed: a rider in hard ground rolls every turn. A man on foot rolls only to move. */
export function groundTesting(
  { scenario: { field } }: Flight,
  man: Man,
  to: Point,
): Feature | undefined {
  const isTested = !isInRiver(field, man.at) && (man.isMounted || distance(man.at, to) > 0);
  return isTested ? hardGroundOn(field, man.at, to) : undefined;
}

function* crossHardGround(state: Flight, man: Man): Step<Passage['going']> {
  const asked = occasion(state, man);
  if (!man.isMounted) {
    return (yield* passes('footing', [ability(man, 'move')], asked)) ? 'clear' : 'slowed';
  }
  if (yield* passes('riding', [ability(man, 'riding')], asked)) return 'clear';
  return (yield* consult(state.scenario.tables.stumble, asked)).outcome;
}

export function* passageTo(state: Flight, man: Man, goal: Point): Step<Passage> {
  const going = groundTesting(state, man, goal) ? yield* crossHardGround(state, man) : 'clear';
  const reached = onTable(state.scenario.field, between(man.at, goal, SHARES[going]));
  return { going, to: yield* throwCurrent(state, man, reached) };
}

/** A fall costs him his action. */
export function fall({ next }: RuleContext, man: Man): void {
  man.isMounted = false;
  if (man.plan) man.plan.action = 'none';
  next({ step: 'injury', man: man.id });
}

export function travel(context: RuleContext, man: Man, { going, to }: Passage): void {
  const hasFallen = going === 'unseated' || going === 'thrown';
  man.hasMoved = distance(man.at, to) > 0;
  reach(context, man, to);
  if (going !== 'clear') (hasFallen ? note : aside)(context, man, going);
  if (going === 'thrown') unhorse(context.state, man);
  if (hasFallen) fall(context, man);
}
