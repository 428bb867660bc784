import { dailyTables, NOWHERE } from '../../../engine';
import { nearestFirst } from '../../../skirmish';
import type { RuleContext } from '../model/state';
import type { Task, TaskOf } from '../model/tasks';
import { finish, winOf } from './ending';
import { isBeside, middleOf } from './lookup';

// Rule book: Moving.

export function openTurn({ state, record, next }: RuleContext): void {
  state.turn++;
  record({ type: 'turn', ...NOWHERE });
  next(...dailyTables(state.scenario));
  if (isBeside(state)) return;
  state.phase = 'move';
  state.order = null;
  for (const man of state.men) {
    man.left = state.scenario.figures.move;
    man.moved = 0;
  }
  // The first step tests anything that is in range already.
  next({ step: 'move' }, { step: 'orders' });
}

export function openPhase(context: RuleContext, { phase }: TaskOf<'phase'>): void {
  const { state, next } = context;
  state.phase = phase;
  if (phase === 'fire') {
    state.isPinned = false;
    next({ step: state.order === 'close' ? 'melee' : 'volley' }, { step: 'phase', phase: 'enemy' });
    return;
  }
  const win = winOf(state);
  if (win === 'cleared' || (win && !state.isTestOwed)) return finish(context, win);
  const moves = nearestFirst(state.groups, middleOf(state)).map(({ id }): Task => ({
    step: 'hidden-move',
    group: id,
  }));
  next(...moves, { step: 'reaction', piece: null }, { step: 'reckon' });
}

export function reckon(context: RuleContext): void {
  const { state, next } = context;
  const isDark = state.turn >= state.scenario.figures.daylight;
  const ending = winOf(state) ?? (isDark ? 'nightfall' : undefined);
  if (ending) finish(context, ending);
  else next({ step: 'turn' });
}
