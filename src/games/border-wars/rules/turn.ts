import { choose, dailyTables, type Step } from '../../../engine';
import { MOVES_A_QUARTER } from '../model/figures';
import type { RuleContext, World } from '../model/state';
import { PHASES, type Task, type TaskOf } from '../model/tasks';
import { atCapital, standingCountries, warsOf } from './lookup';
import { finishOrders } from './marches';

// Rule book: Time and diplomacy.

export function openMove({ state, next }: RuleContext): void {
  const { scenario } = state;
  const { invader, player } = scenario;
  state.turn++;
  state.phase = 'diplomacy';
  next(...dailyTables(scenario));
  if (state.turn === 1 && invader)
    next({ step: 'plot', attacker: invader, defender: player, isDeclared: true });
  if (state.turn % MOVES_A_QUARTER[scenario.move] === 0)
    next({ step: 'recruit' }, { step: 'drift' });
  next(
    { step: 'tensions' },
    { step: 'warnings' },
    { step: 'campaign' },
    { step: 'term' },
    { step: 'move' },
  );
}

function wantsCouncil(state: World): boolean {
  return (
    !state.isDelegated && (state.isCouncilDue || warsOf(state, state.scenario.player).length > 0)
  );
}

/** A move in which nobody stirs has no more phases. */
export function campaign({ state, next }: RuleContext): void {
  const isStirring =
    state.wars.length > 0 ||
    wantsCouncil(state) ||
    state.armies.some(({ order }) => order.kind !== 'hold');
  if (isStirring) next(...PHASES.slice(1).map((phase): Task => ({ step: 'phase', phase })));
}

/** Other countries' invaders march before the player gives orders; defenders march last. */
export function openPhase({ state, next }: RuleContext, { phase }: TaskOf<'phase'>): void {
  const { player } = state.scenario;
  const attackers = state.wars.map(({ attacker }) => attacker);
  state.phase = phase;
  finishOrders(state);
  switch (phase) {
    case 'invaders':
      return next(
        ...attackers
          .filter((id) => id !== player)
          .map((country): Task => ({ step: 'march', country, who: 'invaders' })),
      );
    case 'orders':
      return next({ step: 'council' });
    case 'marches':
      return next(
        { step: 'march', country: player, who: 'invaders' },
        ...attackers.map((attacker): Task => ({ step: 'counter-attack', attacker })),
        ...standingCountries(state).map(({ id }): Task => ({
          step: 'march',
          country: id,
          who: 'others',
        })),
      );
    default:
      return next(...attackers.map((attacker): Task => ({ step: 'supply', attacker })));
  }
}

export function* holdCouncil({ state }: RuleContext): Step {
  if (!wantsCouncil(state)) return;
  const { player } = state.scenario;
  const text = warsOf(state, player).length > 0 ? 'End the move' : 'Run on';
  yield* choose('council', [{ id: 'go', text }], atCapital(state, player));
  state.isCouncilDue = false;
}
