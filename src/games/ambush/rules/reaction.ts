import { chancesOf, consult, type Modifier, modifiers, type Step, totalOf } from '../../../engine';
import type { Ambush, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { finish } from './ending';
import { retreat } from './goals';
import { atParty, isSheltered, lostOf, standing } from './lookup';
import { setGoals } from './moves';

// Rule book: Reaction.

/** A point for each hundredth of its strength. */
export function forLosses(lost: number, of: number): [name: string, value: number] {
  return [`for losing ${lost} of ${of}`, Math.round((100 * lost) / of)];
}

export function forSteadiness({ scenario }: Ambush): [name: string, value: number] {
  return ['for steady troops', -scenario.figures.steadiness];
}

export function nerveOf(state: Ambush): Modifier[] {
  const men = standing(state);
  const isCovered = 2 * men.filter((man) => isSheltered(state, man)).length > men.length;
  return modifiers(forLosses(lostOf(state), state.men.length), forSteadiness(state), [
    'for being in cover',
    -state.scenario.figures.sheltered,
    isCovered,
  ]);
}

/** After every ambush, as printed; and after any other losses. */
export function* react(context: RuleContext, { piece }: TaskOf<'reaction'>): Step {
  const { state, record, next } = context;
  if (piece === null && !state.isTestOwed) return;
  const { tables, figures } = state.scenario;
  const nerve = nerveOf(state);
  // Even with his own dice, play does not stop for a test that the men cannot fail.
  const isRoutine =
    !state.hasOwnDice ||
    chancesOf(tables.reaction, totalOf(nerve)).every(
      (chance, row) => chance === 0 || tables.reaction.rows[row]?.outcome === 'press-on',
    );
  const occasion = { ...atParty(state), ...(isRoutine && { isRoutine }) };
  const { outcome, note } = yield* consult(tables.reaction, occasion, nerve);

  const tested = state.tested.find(({ id }) => id === piece);
  if (tested) tested.reaction = { roll: note.roll, modifier: note.modifier, outcome };
  state.isTestOwed = false;
  record({ type: 'reaction', ...atParty(state), outcome });
  if (outcome !== 'press-on') {
    delete state.standing;
    delete state.isUnderWay;
  }
  if (outcome === 'break') return finish(context, 'broken');
  if (outcome === 'go-to-ground') state.isPinned = state.isProne = true;
  if (outcome !== 'fall-back') return;

  state.isPinned = state.isProne = false;
  state.order = 'hold';
  for (const man of state.men) man.left = man.moved = figures.move;
  setGoals(state, retreat(state));
  next({ step: 'move' });
}
