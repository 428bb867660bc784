import { consult, type Step } from '../../../engine/questions';
import type { Message, Place } from '../pieces';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { asKnownTo } from './belief';
import { askGhq, callForHelp, sendCourier } from './dispatches';
import { forcesAt, nearestTo, placeById, standing } from './lookup';
import { evacuate, halfOf, raiseSortie, seekSafety, setOut } from './muster';
import { because } from './orders';
import { reviewOrders } from './review';
import { regularColumns } from './seniority';

// Rule book: Alarms and couriers.

export function* raiseAlarm(umpire: Umpire, task: TaskOf<'alarm'>): Step {
  const { state } = umpire;
  const victim = placeById(state, task.place);
  if (!victim?.siege) return;
  const { id: place, square, siege } = victim;
  const message: Message = {
    kind: 'attack',
    square,
    place,
    raiders: siege.raiders,
    day: state.turn,
  };
  // The player sends his own, to those whom he believes to be there.
  if (victim.kind === 'fort' && victim.id === state.seat?.with) return;
  if (victim.kind === 'fort') return sendFromFort(umpire, victim, message);

  // Guns are heard and smoke is seen, so the fog does not hold up an alarm.
  const unmolested = standing(state, 'settlement').filter((settlement) => !settlement.siege);
  const neighbour = nearestTo(state, square, unmolested);
  if (neighbour) yield* callOnNeighbour(umpire, neighbour, victim, message);
}

/** A besieged fort sends its own couriers through the besiegers. */
function sendFromFort(umpire: Umpire, fort: Place, message: Message): void {
  const state = asKnownTo(umpire.state, fort);
  const outside = <Body extends { square: number }>(bodies: Body[]): Body | undefined =>
    nearestTo(
      state,
      fort.square,
      bodies.filter((body) => body.square !== fort.square),
    );
  const commander = outside(regularColumns(state)) ?? outside(standing(state, 'fort'));
  if (commander) sendCourier(umpire, fort, commander.id, message);
  askGhq(umpire, fort, message);
}

function* callOnNeighbour(umpire: Umpire, neighbour: Place, victim: Place, message: Message): Step {
  const { state } = umpire;
  const occasion = { subject: neighbour.id, square: neighbour.square };
  const { outcome, note } = yield* consult(state.scenario.tables.neighbours, {
    about: victim.id,
    ...occasion,
  });

  neighbour.alertedOn = state.turn;
  const listeners = forcesAt(state, neighbour.square, 'crown');
  const cause = because(state, 'alarm', { roll: note, message });
  const wouldHelp = outcome === 'send-help';
  if (outcome === 'leave') {
    for (const refugees of evacuate(umpire, neighbour, 'abandoned')) {
      seekSafety(umpire, refugees, cause);
    }
    reviewOrders(umpire);
  } else if (wouldHelp && halfOf(neighbour) > 0) {
    setOut(umpire, raiseSortie(umpire, neighbour), { kind: 'help', target: victim.id }, cause);
  } else {
    umpire.record({ type: 'stood-to', ...occasion, victim: victim.id, wouldHelp });
  }
  callForHelp(umpire, neighbour, message);

  // A militia column hears an alarm raised where it stands.
  for (const column of listeners.filter((force) => force.kind === 'militia')) {
    column.inbox = message;
    umpire.next({ step: 'respond', commander: column.id });
  }
}
