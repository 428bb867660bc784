import { choose, type Step } from '../../../engine';
import { nearest } from '../../../skirmish';
import type { Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import { inchesToRiver } from './ground';
import { enemies, fleeing, placeOf } from './lookup';
import { approachFor } from './plans';

// Rule book: Your men.
// The stop for the player's orders, between the throws and the moves.

/** In inches: how near Zulus or the river must be to stop a player who is pressing on. */
export const DANGER = { zulus: 16, river: 8 };

/** The steered men who have a move to be given. */
export function awaitingOrders(state: Flight): Man[] {
  return fleeing(state).filter((man) => man.isSteered && man.plan && !man.isBolting && !man.down);
}

function isInDanger(state: Flight, man: Man): boolean {
  const { at, plan, failures } = man;
  if (failures > 0 || (plan && approachFor(state, man, 'help', plan.allowance))) return true;
  const toRiver = inchesToRiver(state.scenario.field, at);
  // In the water he can do nothing about either.
  if (toRiver < 0) return false;
  return toRiver < DANGER.river || nearest(enemies(state), at, DANGER.zulus) !== undefined;
}

export function* holdCouncil({ state }: RuleContext): Step {
  const [first] = awaitingOrders(state);
  // A man who is drowning or down takes no orders, but the others may go to him.
  const isQuiet = !fleeing(state).some((man) => man.isSteered && isInDanger(state, man));
  if (isQuiet && state.isPressingOn) return;
  const options = [
    { id: 'go', text: 'Move' },
    ...(isQuiet ? [{ id: 'press-on', text: 'Go on until danger' }] : []),
  ];
  const chosen = first && (yield* choose('orders', options, placeOf(state, first)));
  state.isPressingOn = chosen === 'press-on';
}
