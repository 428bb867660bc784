import { consult, type Step } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { isInRiver } from './ground';
import { fugitive } from './lookup';
import { note } from './notes';
import { inPassing, occasion } from './rolls';

// Rule book: The men.

/** Brickhill's own rule, before he moves. */
export function* riskMarsh(context: RuleContext, task: TaskOf<'marsh'>): Step {
  const { state } = context;
  const { tables, field } = state.scenario;
  const man = fugitive(state, task.man);
  if (!man || man.down || man.mount?.isSpent || isInRiver(field, man.at)) return;

  if (man.marsh === null) {
    if (!man.isMounted || man.hasLostSpectacles) return;
    const { outcome } = yield* consult(tables.marsh, inPassing(state, man));
    if (outcome === 'firm') return;
    man.marsh = 'bogged';
    man.hasLostSpectacles = true;
    return note(context, man, 'bogged');
  }

  if (man.marsh === 'searching') {
    const { outcome } = yield* consult(tables.spectacles, occasion(state, man));
    if (outcome === 'searching') return;
    man.marsh = 'leaving';
    man.hasLostSpectacles = outcome === 'given-up';
    return note(context, man, outcome);
  }

  const { outcome } = yield* consult(tables['marsh-exit'], occasion(state, man));
  if (outcome === 'out') {
    man.marsh = null;
    man.isMounted = man.mount !== null;
    note(context, man, 'out');
  } else if (man.marsh === 'bogged') {
    man.marsh = 'searching';
    man.isMounted = false;
    note(context, man, 'searching');
  }
}
