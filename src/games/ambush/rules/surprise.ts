import type { Surprise } from '../../../battle';
import { consult, type Step } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task, TaskOf } from '../model/tasks';
import { asked, atPiece } from './cover';
import { isBeside } from './lookup';

// Rule book: Cover and surprise.

const FREE_VOLLEYS: Record<Surprise, number[]> = {
  'one-volley': [1],
  'two-volleys': [1, 2],
  'seen-first': [],
};

export function* rollSurprise(
  { state, record, next }: RuleContext,
  { piece }: TaskOf<'surprise'>,
): Step {
  const tested = state.tested.find(({ id }) => id === piece);
  if (!tested) return;
  const { outcome, note } = yield* consult(state.scenario.tables.surprise, asked(state, piece));
  tested.surprise = { roll: note.roll, outcome };
  record({ type: 'surprise', ...atPiece(state, piece), outcome });
  if (isBeside(state)) return next({ step: 'own-reaction', piece });
  const volleys = FREE_VOLLEYS[outcome].map((volley): Task => ({
    step: 'free-volley',
    group: piece,
    volley,
  }));
  next(...volleys, { step: 'reaction', piece });
}
