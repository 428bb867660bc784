import type { Umpire } from '../state';
import { type Phase, PHASES, type TaskOf } from '../tasks';
import { openResponses } from './commanders';
import { openRiding } from './couriers';
import { openEvening } from './evening';
import { openMarches } from './marches';
import { openAssaults } from './sieges';
import { openRaids } from './uprising';

// Rule book: The frontier.

const OPENINGS: Record<Phase, (umpire: Umpire) => void> = {
  raids: openRaids,
  couriers: openRiding,
  responses: openResponses,
  marches: openMarches,
  assaults: openAssaults,
  evening: openEvening,
};

export function dawn(umpire: Umpire): void {
  umpire.state.turn++;
  umpire.record({ type: 'dawn', subject: null, square: null });
  openPhase(umpire, { step: 'phase', phase: 'raids' });
}

/** Queues a phase's own steps, and behind them the next phase. */
export function openPhase(umpire: Umpire, { phase }: TaskOf<'phase'>): void {
  umpire.state.phase = phase;
  OPENINGS[phase](umpire);
  const following = PHASES[PHASES.indexOf(phase) + 1];
  if (following) umpire.next({ step: 'phase', phase: following });
}
