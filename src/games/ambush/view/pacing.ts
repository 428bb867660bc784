import type { Pacing } from '../../../contracts/screen';
import type { AmbushEntry } from '..';

/** In milliseconds. */
const HOLDS: Partial<Record<AmbushEntry['type'], number>> = {
  moved: 550,
  tested: 350,
  guard: 1500,
  surprise: 500,
  'hidden-volley': 1300,
  volley: 1400,
  melee: 1600,
  reaction: 600,
  'hidden-reaction': 900,
  stalked: 800,
};

export const pacing: Pacing<AmbushEntry> = {
  // Beside real figures nothing has a place, and there is nothing to watch.
  holdFor: ({ type, square }) => (square === null ? 0 : (HOLDS[type] ?? 0)),
  isNews: (entry) =>
    entry.type === 'tested' ? entry.figures > 0 : (HOLDS[entry.type] ?? 0) >= 1000,
};
