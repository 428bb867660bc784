import { consult, NOWHERE, type Step, throwFor } from '../../../engine';
import type { Field } from '../../../skirmish';
import { type Point, squareNearest } from '../../../terrain';
import type { Origin, Party, Warrior } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { heading } from '../model/trials';
import { nearBank, onBank } from './ground';

// Rule book: The turn and its events.

const GRADES = ['veteran', 'average', 'novice', 'average'] as const;
const ABREAST = 6;
const SPACING = 2;

/** Puts a party on the table, in ranks that face in from its edge. */
export function muster(state: Flight, origin: Origin, at: Point, strength: number): Party {
  const { field, figures } = state.scenario;
  const id = `party-${state.parties.length + 1}`;
  const warriors = Array.from({ length: strength }, (_, index): Warrior => {
    const file = ((index % ABREAST) - (Math.min(strength, ABREAST) - 1) / 2) * SPACING;
    const rank = Math.floor(index / ABREAST) * SPACING;
    const [x, y] = {
      rear: [rank, file] as const,
      horn: [file, rank] as const,
      front: [file, -rank] as const,
      bank: [-rank, file] as const,
      hiding: [0, 0] as const,
    }[origin];
    return {
      id: `${id}.${index + 1}`,
      at: onBank(field, { x: at.x + x, y: at.y + y }),
      wounds: [],
      shock: null,
      hasMoved: false,
      grade: GRADES[index % GRADES.length] ?? 'average',
      status: 'up',
      gun: (index + 1) % figures.gunEvery === 0 ? 'loaded' : null,
      spears: figures.spears,
      target: null,
    };
  });
  const party = { id, origin, waits: null, warriors, mustTest: false, testedOn: 0 };
  state.parties.push(party);
  return party;
}

function pointOn(field: Field, edge: TaskOf<'arrival'>['edge'], share: number): Point {
  if (edge === 'rear') return { x: 0, y: field.height * share };
  if (edge === 'bank') return onBank(field, { x: field.width, y: field.height * share });
  const y = edge === 'horn' ? 0 : field.height;
  return { x: nearBank(field, y) * share, y };
}

export function* arrive({ state, record }: RuleContext, { edge }: TaskOf<'arrival'>): Step {
  const { field, tables } = state.scenario;
  const { outcome } = yield* consult(tables['zulu-numbers'], NOWHERE);
  const along = yield* throwFor(heading('along'), 'd100', { ...NOWHERE, isRoutine: true });
  const at = pointOn(field, edge, along / 100);
  const { id, warriors } = muster(state, edge, at, Number(outcome));
  const square = squareNearest(field, at);
  record({ type: 'entered', subject: id, square, origin: edge, warriors: warriors.length });
}
