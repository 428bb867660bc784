import { consult, type Step } from '../../../engine/questions';
import type { EntryOf } from '../events';
import type { Body, Cause, Force, Message } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { CommanderOutcome } from '../tables';
import type { TaskOf } from '../tasks';
import { aimAsRolled } from './belief';
import { askGhq, callForHelp, sendCourier } from './dispatches';
import { tableFor } from './tempers';
import { INTENTIONS, type Situation } from './intentions';
import { bodyById, isDrunk, isPlace } from './lookup';
import { canSortie, raiseSortie, setOut, sortieOf } from './muster';
import { because, giveOrder, WAIT } from './orders';

// Rule book: Commanders.

export function openResponses({ state, next }: Umpire): void {
  for (const { id, inbox } of state.places) if (inbox) next({ step: 'respond', commander: id });
  for (const { id, inbox } of state.forces) if (inbox) next({ step: 'respond', commander: id });
  if (state.request?.status === 'delivered') next({ step: 'ghq' });
  if (state.seat) next({ step: 'council', on: 'news' });
}

/** Being besieged, or having fought yesterday, counts as fighting. */
export function isFighting(state: Campaign, commander: Body): boolean {
  if (isPlace(commander) && commander.siege) return true;
  return commander.foughtOn !== null && commander.foughtOn >= state.turn - 1;
}

function disregard(
  umpire: Umpire,
  { id, square }: Body,
  message: Message,
  why: EntryOf<'disregarded'>['why'],
): void {
  umpire.record({ type: 'disregarded', subject: id, square, why, message });
}

/** The player rolls nothing: he reads the message, and decides for himself. Says whether it was his. */
export function hearAtSeat(umpire: Umpire, { id, square }: Body, message: Message): boolean {
  if (id !== umpire.state.seat?.with) return false;
  umpire.record({ type: 'heard', subject: id, square, message });
  return true;
}

/** Deals with a message that calls for no roll, and says whether it did. */
function settleUnrolled(umpire: Umpire, commander: Body, message: Message): boolean {
  const { state } = umpire;
  if (isFighting(state, commander)) {
    disregard(umpire, commander, message, 'fighting');
  } else if (!isPlace(commander)) {
    if (!isDrunk(state, commander)) return false;
    disregard(umpire, commander, message, 'drunk');
  } else {
    if (canSortie(state, commander)) return false;
    const column = sortieOf(state, commander);
    if (column) sendCourier(umpire, commander, column.id, message, true);
    else askGhq(umpire, commander, message);
  }
  return true;
}

export function* answerMessage(umpire: Umpire, task: TaskOf<'respond'>): Step {
  const { state } = umpire;
  const commander = bodyById(state, task.commander);
  const message = commander?.inbox;
  if (!commander || !message) return;
  if (hearAtSeat(umpire, commander, message) || settleUnrolled(umpire, commander, message)) {
    commander.inbox = null;
    return;
  }

  const occasion = { subject: commander.id, square: commander.square };
  const { outcome, note } = yield* consult(tableFor(state, commander, 'message'), occasion);

  commander.inbox = null;
  const cause = because(state, 'message', { roll: note, message });
  carryOut(umpire, outcome, { commander, news: message, foe: null }, cause);
}

export function* columnAfterFight(umpire: Umpire, column: Force, task: TaskOf<'react'>): Step {
  const { state } = umpire;
  const table = tableFor(state, column, task.won ? 'after-victory' : 'after-defeat');
  const { outcome, note } = yield* consult(table, { subject: column.id, square: column.square });

  const cause = because(state, task.won ? 'victory' : 'defeat', { roll: note });
  carryOut(umpire, outcome, { commander: column, news: task.news, foe: task.foe }, cause);
}

/** A column takes the order itself. A fort answers by sending out half its men. */
function carryOut(
  umpire: Umpire,
  outcome: CommanderOutcome,
  situation: Required<Situation>,
  cause: Cause,
): void {
  const { commander, news } = situation;
  // A house rule may put this row in a table for after a fight, when he has no orders to keep.
  if (outcome === 'keep-orders' && cause.reason === 'message')
    return disregard(umpire, commander, news, 'rumour');
  const intention = INTENTIONS[outcome === 'keep-orders' ? 'rest' : outcome];
  const aim = aimAsRolled(umpire.state, commander, (known) => intention(known, situation));

  if (isPlace(commander)) {
    if (!aim || aim.kind === 'wait') disregard(umpire, commander, news, 'no-object');
    else setOut(umpire, raiseSortie(umpire, commander), aim, cause);
    return;
  }
  giveOrder(umpire, commander, aim ?? WAIT, cause);
  if (outcome === 'flee') {
    commander.cannon = false;
    const send = commander.kind === 'regulars' ? askGhq : callForHelp;
    send(umpire, commander, news);
  }
}
