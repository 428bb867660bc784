import { NOWHERE } from '../../../engine';
import type { Result } from '../model/events';
import type { RuleContext } from '../model/state';
import { lastMove } from './lookup';

// Rule book: Marches, battles and the end.

export function finish({ state, record }: RuleContext, result: Result): void {
  state.result = result;
  state.queue.length = 1;
  record({ type: 'end', ...NOWHERE, result });
}

export function checkTerm(context: RuleContext): void {
  if (context.state.turn >= lastMove(context.state)) finish(context, 'survived');
}
