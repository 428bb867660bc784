import { Refusal } from '../../../engine';
import { distance, type Point } from '../../../terrain';
import type { Ambush, Formation, RuleContext } from '../model/state';
import type { Size } from '../model/tasks';
import { callPiece, renamePiece } from './beside';
import { allowanceOf, marchTo, reach } from './goals';
import { groupById, standing } from './lookup';
import { setGoals } from './moves';
import { giveOrder } from './orders';

export type AmbushCommand =
  /** The whole party, as far toward the point as it can go. This is its order for the move. */
  | { type: 'march'; to: Point }
  /** One figure. The rest still await their order. */
  | { type: 'step'; man: string; to: Point }
  | { type: 'formation'; formation: Formation }
  | { type: 'target'; group: string | null }
  | { type: 'leave-alone'; isOn: boolean }
  | { type: 'call'; size: Size; name: string }
  | { type: 'rename'; piece: string; name: string }
  | { type: 'own-dice'; isOn: boolean };

function awaitsOrders({ queue, order, men }: Ambush): boolean {
  return queue[0]?.step === 'orders' && order === null && men.every(({ goal }) => !goal);
}

function checkMove(state: Ambush, { x, y }: Point): void {
  if (!Number.isFinite(x + y)) throw new Refusal('That is no place on the table.');
  if (!awaitsOrders(state)) throw new Refusal('Figures move only when orders are asked for.');
  if (state.isPinned) throw new Refusal('The men have gone to ground, and will not move just now.');
}

function march(context: RuleContext, to: Point): void {
  const { state } = context;
  checkMove(state, to);
  if (allowanceOf(state) < 0.1) throw new Refusal('The men have used all of this move.');
  delete state.standing;
  delete state.isUnderWay;
  giveOrder(context, 'advance', marchTo(state, to));
}

function step(state: Ambush, id: string, to: Point): void {
  checkMove(state, to);
  const man = standing(state).find((one) => one.id === id);
  if (!man) throw new Refusal('No such figure is standing.');
  if (man.left < 0.1) throw new Refusal('He has used all of this move.');
  const goal = reach(state, man.at, to, man.left);
  if (distance(goal, man.at) < 0.05) throw new Refusal('He is there already.');
  state.isProne = false;
  setGoals(state, new Map([[man, goal]]));
}

export function obey(context: RuleContext, command: AmbushCommand): void {
  const { state } = context;
  if (state.result !== null) throw new Refusal('The game is over.');
  switch (command.type) {
    case 'march':
      return march(context, command.to);
    case 'step':
      return step(state, command.man, command.to);
    case 'call':
      return callPiece(state, command.size, command.name);
    case 'rename':
      return renamePiece(state, command.piece, command.name);
    case 'formation':
      state.formation = command.formation;
      return;
    case 'target':
      if (command.group !== null && !groupById(state, command.group)) {
        throw new Refusal('That group is not on the table.');
      }
      state.target = command.group;
      return;
    case 'leave-alone':
      state.isLeftAlone = command.isOn;
      return;
    case 'own-dice':
      state.hasOwnDice = command.isOn;
  }
}
