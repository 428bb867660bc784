import type { Pacing } from '../../../contracts/screen';
import type { WarEntry } from '..';

/** In milliseconds. They are short, since the tray tells it all again when play stops. */
const HOLDS: Partial<Record<WarEntry['type'], number>> = {
  check: 250,
  'chart-move': 450,
  chore: 450,
  raid: 450,
};

export const pacing: Pacing<WarEntry> = {
  holdFor: ({ type }) => HOLDS[type] ?? 0,
  isNews: ({ type }) => type === 'chore' || type === 'raid' || type === 'losses',
};
