import type { Pacing } from '../../../contracts/screen';
import type { Question } from '../../../engine';
import { squareNearest } from '../../../terrain';
import { fleeing, type Flight, type FlightEntry, fugitive, isManId } from '..';

/** These are shown singly. In any other phase, all that happens is shown at once. */
const ONE_BY_ONE = new Set(['turn', 'phase', 'own-table', 'event', 'mishap', 'arrival', 'council']);

/** In milliseconds. */
const HOLDS: Partial<Record<FlightEntry['type'], number>> = {
  roll: 0,
  choice: 0,
  turn: 0,
  moved: 380,
  shot: 450,
  wavered: 450,
  entered: 1400,
  killed: 900,
};

export const pacing: Pacing<FlightEntry> = {
  roleOf: ({ step }) => (ONE_BY_ONE.has(step) ? undefined : 'travel'),
  holdFor: ({ type }) => HOLDS[type] ?? 600,
  isNews: (entry) =>
    entry.type === 'entered' ||
    (entry.type === 'killed' && isManId(entry.subject ?? '')) ||
    (entry.type === 'befell' && ['across', 'drowned', 'hiding'].includes(entry.what)),
};

/** The view keeps to the player's own men. With none, it goes where things happen. */
export function watchedIn(state: Flight, entries: readonly FlightEntry[]): number[] {
  const left = fleeing(state).toSorted((a, b) => a.at.x - b.at.x);
  const steered = left.filter(({ isSteered }) => isSteered);
  const told = entries.filter(({ type }) => type !== 'roll').flatMap(({ square }) => square ?? []);
  if (steered.length === 0 && told.length > 0) return told;
  const men = steered.length > 0 ? steered : left.slice(left.length >> 1).slice(0, 1);
  return men.map(({ at }) => squareNearest(state.scenario.field, at));
}

export function boundFor(state: Flight, { kind, subject }: Question): number | undefined {
  const plan = kind === 'choice' && subject ? fugitive(state, subject)?.plan : null;
  return plan ? squareNearest(state.scenario.field, plan.to) : undefined;
}
