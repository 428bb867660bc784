import type { Steps } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task } from '../model/tasks';
import { ownReaction, watch } from './beside';
import { testCover } from './cover';
import { freeVolley, volley } from './fire';
import { showGuard } from './guard';
import { hiddenMove, hiddenReaction } from './hidden-side';
import { melee } from './melee';
import { move } from './moves';
import { takeOrders } from './orders';
import { react } from './reaction';
import { rollSurprise } from './surprise';
import { openPhase, openTurn, reckon } from './turn';

/** Every step of a move in its order, and then the two that are only used beside real figures. */
export const STEPS: Steps<RuleContext, Task> = {
  turn: openTurn,
  orders: takeOrders,
  move,
  test: testCover,
  guard: showGuard,
  surprise: rollSurprise,
  'free-volley': freeVolley,
  reaction: react,
  phase: openPhase,
  volley,
  melee,
  'hidden-reaction': hiddenReaction,
  'hidden-move': hiddenMove,
  reckon,
  watch,
  'own-reaction': ownReaction,
};
