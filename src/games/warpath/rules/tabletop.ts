import type { Briefing } from '../../../battle/odds';
import { Refusal } from '../../../engine/refusal';
import type { Body } from '../pieces';
import type { Campaign, Tabletop, Umpire } from '../state';
import { isPlace, placeById, sideOf } from './lookup';
import { nextOfficer } from './muster';
import { canSee, isFogged } from './sight';

export function setTabletop(state: Campaign, tabletop: Tabletop): void {
  const isWhole = (figure: number, least: number, most: number): boolean =>
    Number.isInteger(figure) && figure >= least && figure <= most;
  if (!isWhole(tabletop.ratio, 1, 1000)) throw new Refusal('A figure stands for 1 to 1000 men.');
  if (!isWhole(tabletop.above, 0, 1_000_000)) {
    throw new Refusal('The size of a fight is a whole number of men, up to a million.');
  }
  state.tabletop = { ...tabletop };
}

export function sendToTable(state: Campaign, isOnTable: boolean): void {
  const [task] = state.queue;
  const isSecret = (square: number): boolean =>
    isOnTable && isFogged(state) && !state.tabletop.unseen && !canSee(state, square);
  if (task?.step !== 'fight' || isSecret(task.square)) throw new Refusal('No fight is waiting.');
  task.isOnTable = isOnTable;
}

export function offerOf(
  { tabletop }: Campaign,
  men: number,
  isOnTable = false,
): Briefing['tabletop'] {
  if (isOnTable) return 'taken';
  const isTooSmall = tabletop.ask === 'above' && men <= tabletop.above;
  return tabletop.ask === 'never' || isTooSmall ? 'not-offered' : 'offered';
}

/** Whether play stops for a fight even when fights roll by themselves. */
export function waitsForTable({ tabletop }: Campaign, briefing: Briefing): boolean {
  return (
    briefing.tabletop === 'taken' || (briefing.tabletop === 'offered' && tabletop.ask !== 'by-hand')
  );
}

export function loseCommander(umpire: Umpire, body: Body): void {
  const { state } = umpire;
  const name = body.commander;
  const home = isPlace(body) ? body : placeById(state, body.home);
  const successor =
    sideOf(body) === 'crown'
      ? nextOfficer(state)
      : `A new leader of ${home?.name ?? 'the band'}`.slice(0, 200);
  if (home?.deputy === name) home.deputy = successor;
  body.commander = successor;
  umpire.record({ type: 'commander-fell', subject: body.id, square: body.square, name, successor });
}
