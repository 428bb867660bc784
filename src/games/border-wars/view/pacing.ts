import type { Pacing } from '../../../contracts/screen';
import { LIMITS } from '../../../engine';
import type { WarsEntry } from '..';

/** In milliseconds. Other countries' wars go by at a glance. */
const AFAR = 40;
const HOLDS: Partial<Record<WarsEntry['type'], number>> = {
  drift: 60,
  began: 0,
  marched: 600,
  ordered: 500,
  hesitated: 600,
  taken: 700,
  warned: 1800,
  battle: 1600,
  'line-broken': 2000,
  surrendered: 2000,
};
const SENTENCE = 1000;

const isAfar = (entry: WarsEntry): boolean => 'isAfar' in entry && entry.isAfar;
const isAnswer = ({ type }: WarsEntry): boolean =>
  type === 'roll' || type === 'choice' || type === 'result';
const isGreat = ({ type }: WarsEntry): boolean => type === 'warned' || type === 'surrendered';

export const pacing: Pacing<WarsEntry> = {
  holdFor: (entry) => {
    if (isAnswer(entry)) return 0;
    return isAfar(entry) ? (isGreat(entry) ? SENTENCE : AFAR) : (HOLDS[entry.type] ?? SENTENCE);
  },
  isNews: (entry) => {
    if (entry.type === 'drift') return entry.isGrave;
    return (
      isGreat(entry) ||
      !(isAnswer(entry) || isAfar(entry) || entry.type === 'marched' || entry.type === 'own-row')
    );
  },
  quietTurns: LIMITS.turns,
};

export function watchedIn(entries: readonly WarsEntry[]): number[] {
  return entries
    .filter((entry) => !isAnswer(entry) && (isGreat(entry) || !isAfar(entry)))
    .flatMap(({ square }) => square ?? []);
}
