import { setTabletop, type TabletopCommand } from '../../../battle/tabletop';
import type { Reply } from '../../../engine/answers';
import { NOWHERE } from '../../../engine/game';
import { changeRules, type HouseRulesCommand, rollOwnTable } from '../../../engine/house-rules';
import { LIMITS } from '../../../engine/limits';
import type { Step } from '../../../engine/questions';
import { Refusal } from '../../../engine/refusal';
import { codexOf } from '../codex';
import type { OptionList } from '../parts/options';
import type { Directive } from '../pieces';
import type { Umpire } from '../state';
import { fightsDue, reviewFights } from './calling-off';
import { type Edit, makeEdit } from './edits';
import { noteFogChange } from './fog-changes';
import { playOptions } from './play-options';
import { reviewOrders } from './review';
import { askGhqFromSeat, orderFromSeat } from './seat-orders';
import { leaveSeat, takeSeat } from './seats';
import { sendToTable } from './tabletop';

export type CampaignCommand =
  | { type: 'play-on' }
  | HouseRulesCommand
  | TabletopCommand
  /** A village's id for a nation's seat, or null for the area commander's. */
  | { type: 'take-seat'; nation: string | null; fog: boolean }
  | { type: 'leave-seat' }
  | { type: 'fog'; fog: boolean }
  | { type: 'order'; to: string; directive: Directive; goesAlong?: boolean }
  | { type: 'ask-ghq' }
  | { type: 'options'; list: OptionList; force: string | null; place: string | null; reply?: Reply }
  | { type: 'edit'; edit: Edit };

export function* obey(umpire: Umpire, command: CampaignCommand): Step {
  const { state } = umpire;
  const isOver = state.queue.length === 0;
  switch (command.type) {
    case 'play-on':
      return playOn(umpire);
    case 'tabletop':
      return setTabletop(state, command.tabletop);
    case 'house-rules':
      return changeRules(umpire, codexOf(state.scenario), command.rules);
    default:
      if (isOver) throw new Refusal('The campaign is over. Choose “Play on” first.');
  }
  const fights = fightsDue(state);
  switch (command.type) {
    case 'to-table':
      return sendToTable(state, command.isOnTable);
    case 'take-seat':
      takeSeat(umpire, command.nation, command.fog);
      break;
    case 'leave-seat':
      return leaveSeat(umpire);
    case 'fog':
      if (state.seat) state.seat.fog = command.fog;
      return noteFogChange(umpire);
    case 'order':
      orderFromSeat(umpire, command.to, command.directive, command.goesAlong ?? false);
      break;
    case 'ask-ghq':
      askGhqFromSeat(umpire);
      break;
    case 'roll-table':
      yield* rollOwnTable(umpire, command);
      break;
    case 'options':
      yield* playOptions(umpire, command);
      break;
    case 'edit':
      makeEdit(umpire, command.edit);
  }
  reviewFights(umpire, fights);
  reviewOrders(umpire);
}

function playOn(umpire: Umpire): void {
  const { state } = umpire;
  if (state.queue.length > 0) throw new Refusal('The campaign is not over yet.');
  if (state.turn >= LIMITS.turns) {
    throw new Refusal(`A campaign cannot pass the limit of ${LIMITS.turns} days.`);
  }
  umpire.record({ type: 'played-on', ...NOWHERE });
  umpire.next({ step: 'dawn' });
}
