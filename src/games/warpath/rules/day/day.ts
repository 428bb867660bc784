import type { RuleContext } from '../../model/state';
import { type Phase, PHASES, type TaskOf } from '../../model/tasks';
import { openAssaults } from '../combat/sieges';
import { openMarches } from '../marching/marches';
import { openResponses } from '../responses/commanders';
import { openRaids } from '../responses/uprising';
import { openRiding } from './couriers';
import { openEvening } from './evening';

// Rule book: The frontier.

const OPENINGS: Record<Phase, (context: RuleContext) => void> = {
  raids: openRaids,
  couriers: openRiding,
  responses: openResponses,
  marches: openMarches,
  assaults: openAssaults,
  evening: openEvening,
};

export function dawn(context: RuleContext): void {
  context.state.turn++;
  context.record({ type: 'dawn', subject: null, square: null });
  openPhase(context, { step: 'phase', phase: 'raids' });
}

/** Queues a phase's own steps, and behind them the next phase. */
export function openPhase(context: RuleContext, { phase }: TaskOf<'phase'>): void {
  context.state.phase = phase;
  OPENINGS[phase](context);
  const following = PHASES[PHASES.indexOf(phase) + 1];
  if (following) context.next({ step: 'phase', phase: following });
}
