import { consult, type Step } from '../../../engine/questions';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { giveBattle } from './battle';
import { forceStillAt, ownerOf } from './lookup';
import { halfOf, raiseSortie, setOut } from './muster';
import { because } from './orders';
import { isHostile } from './tribes';
import { noteVisit, wasTestedLately } from './visits';

// Rule book: Territories.

/** Troops cross into a neutral tribe's land. Half of those at home lay the ambush, whoever else is out. */
export function* testTerritory(umpire: Umpire, task: TaskOf<'territory'>): Step {
  const { state } = umpire;
  const { square } = task;
  const column = forceStillAt(state, task);
  const village = ownerOf(state, square);
  if (!column || village?.status !== 'standing' || isHostile(state, village)) return;
  if (wasTestedLately(state, column, village)) return;

  const occasion = { subject: village.id, square, about: column.id };
  const { outcome, note } = yield* consult(state.scenario.tables.territory, occasion);

  noteVisit(state, column, village);
  if (outcome === 'keep-away' || halfOf(village) === 0) {
    const met = outcome === 'keep-away' ? outcome : 'too-few';
    umpire.record({ type: 'trespass', subject: column.id, square, village: village.id, met });
    return;
  }
  const party = raiseSortie(umpire, village, square);
  const cause = because(state, 'trespass', { roll: note });
  setOut(umpire, party, { kind: 'ambush', target: column.id }, cause);
  giveBattle(umpire, square, 'nations', party);
}
