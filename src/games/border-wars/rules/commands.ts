import { setTabletop, type TabletopCommand } from '../../../battle';
import { Refusal } from '../../../engine';
import type { RuleContext } from '../model/state';
import { rename, setLevel, setStrength } from './edits';
import { callOff, declareWar, delegate, handOver, merge, orderArmy, split } from './orders';

export type WarsCommand =
  | TabletopCommand
  /** To a town or against an army; with no target, it holds. */
  | { type: 'order'; army: string; target: string | null }
  | { type: 'hand-over'; army: string }
  | { type: 'split'; army: string; men: number }
  | { type: 'merge'; army: string; part: string }
  | { type: 'declare'; on: string; byTable: boolean }
  | { type: 'call-off' }
  | { type: 'delegate'; isDelegated: boolean }
  | { type: 'rename'; id: string; name: string }
  | { type: 'strength'; id: string; men: number }
  | { type: 'level'; between: [string, string]; level: number };

export function obey(context: RuleContext, command: WarsCommand): void {
  const { state } = context;
  const [open] = state.queue;
  if (command.type === 'tabletop') return setTabletop(state, command.tabletop);
  if (!open) throw new Refusal('The campaign is over.');
  switch (command.type) {
    case 'to-table':
      if (open.step !== 'fight') throw new Refusal('No fight is waiting.');
      open.isOnTable = command.isOnTable;
      return;
    case 'order':
      return orderArmy(context, command.army, command.target);
    case 'hand-over':
      return handOver(context, command.army);
    case 'split':
      return split(context, command.army, command.men);
    case 'merge':
      return merge(context, command.army, command.part);
    case 'declare':
      return declareWar(context, command.on, command.byTable);
    case 'call-off':
      return callOff(context);
    case 'delegate':
      return delegate(context, command.isDelegated);
    case 'rename':
      return rename(context, command.id, command.name);
    case 'strength':
      return setStrength(context, command.id, command.men);
    default:
      return setLevel(context, command.between, command.level);
  }
}
