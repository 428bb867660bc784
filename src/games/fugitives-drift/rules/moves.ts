import { type Step, throwFor } from '../../../engine';
import { between } from '../../../terrain';
import type { RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { heading } from '../model/trials';
import { passageTo, travel } from './going';
import { isInRiver } from './ground';
import { fugitive, isBlundering } from './lookup';
import { mustBreakAway } from './melee';
import { aside } from './notes';
import { flightOf, needsBravery, planFor } from './plans';
import { inchesAt, rateOf } from './rates';
import { breastRiver } from './river';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: Moving.
// Step 3: each man's throw, and his move.

export function* throwPace(context: RuleContext, task: TaskOf<'pace'>): Step {
  const { state } = context;
  const man = fugitive(state, task.man);
  if (!man || man.marsh) return;
  const isWet = isInRiver(state.scenario.field, man.at);
  if (!isWet && man.down) return;
  const makesWay = isWet ? yield* breastRiver(context, man) : true;
  if (!makesWay) return;
  const rate = rateOf(man, isWet);
  // With no move of his own he can still act, and so give up the animal.
  const hasMove = !isBlundering(man) && !man.mount?.isSpent;
  const thrown = hasMove ? yield* throwFor(heading('pace'), rate.die, inPassing(state, man)) : 0;
  man.failures = 0;
  man.plan = planFor(state, man, inchesAt(rate, thrown));
}

export function* move(context: RuleContext, task: TaskOf<'move'>): Step {
  const { state } = context;
  const man = fugitive(state, task.man);
  if (!man?.plan) return;
  const { plan } = man;
  const isDaunted =
    needsBravery(state, man, plan) &&
    !(yield* passes('bravery', [ability(man, 'bravery')], occasion(state, man)));
  const wanted = isDaunted ? flightOf(state, man, plan.allowance) : plan.to;
  const nimbleness = ability(man, man.isMounted ? 'riding' : 'agility');
  const isHindered =
    mustBreakAway(state, man, wanted) &&
    !(yield* passes('breaking-away', [nimbleness], occasion(state, man)));
  const goal = isHindered ? between(man.at, wanted, 0.5) : wanted;
  // An unguided horse moves with the other animals.
  const passage = isBlundering(man) ? null : yield* passageTo(state, man, goal);

  if (isDaunted) {
    aside(context, man, plan.allowance > 0 ? 'daunted' : 'dares-not');
    plan.action = 'none';
  }
  if (passage) travel(context, man, passage);
}
