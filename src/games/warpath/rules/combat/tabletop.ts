import { Refusal } from '../../../../engine';
import type { Body } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import { canSee, isPlayerFogged } from '../fog/sight';
import { isPlace, placeById } from '../frontier/lookup';
import { sideOf } from '../frontier/sides';
import { nextOfficer } from '../orders/muster';

// Rule book: Your table, and the options.

export function sendToTable(state: Campaign, isOnTable: boolean): void {
  const [task] = state.queue;
  const isSecret = (square: number): boolean =>
    isOnTable &&
    isPlayerFogged(state) &&
    !state.tabletop.unseen &&
    !canSee(state, state.seat, square);
  if (task?.step !== 'fight' || isSecret(task.square)) throw new Refusal('No fight is waiting.');
  task.isOnTable = isOnTable;
}

export function loseCommander(context: RuleContext, body: Body): void {
  const { state } = context;
  const name = body.commander;
  const home = isPlace(body) ? body : placeById(state, body.home);
  const successor =
    sideOf(body) === 'crown'
      ? nextOfficer(state)
      : `A new leader of ${home?.name ?? 'the band'}`.slice(0, 200);
  if (home?.deputy === name) home.deputy = successor;
  body.commander = successor;
  context.record({
    type: 'commander-fell',
    subject: body.id,
    square: body.square,
    name,
    successor,
  });
}
