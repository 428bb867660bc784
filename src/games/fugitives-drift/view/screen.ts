import type { KeyList, Mark } from '../../../contracts/screen';
import { fieldBackdrop } from '../../../map/skirmish/backdrop';
import { cachedBackdrop } from '../../../map/tiles/backdrop-cache';
import { squareNearest } from '../../../terrain';
import { defineScreen } from '../../../ui/define-screen';
import { explain, type Flight, type FlightEntry, PHASE_NAMES, PHASES, questionsOf } from '..';
import { Board } from './Board';
import { Council } from './Council';
import { HINTS } from './hints';
import { Inspector } from './Inspector';
import { Legend } from './Legend';
import { boundFor, pacing, watchedIn } from './pacing';
import { Reckoning } from './Reckoning';
import { Roster } from './Roster';
import { RuleBookNote } from './RuleBookNote';
import { Tracks } from './Tracks';
import './drift.css';

const OUTCOMES: Record<string, string> = { under: 'within the chance', over: 'over the chance' };

const backdropOf = cachedBackdrop(({ field }: Flight['scenario']) => field, fieldBackdrop);

function marksOf({ men, scenario }: Flight): Mark[] {
  return men.map(({ id, at, fate }) => ({
    id,
    square: squareNearest(scenario.field, at),
    tone: fate && fate.is !== 'across' ? 'ruin' : 'red',
  }));
}

const KEYS: KeyList = {
  'Your men': {
    'D, Tab': 'Choose a man, and what he does',
    Arrows: 'Aim his move or the ruler, an inch at a time; with Shift, a quarter',
    Enter: 'Set his move there. Space then plays the turn',
  },
};

export const screen = defineScreen<Flight, FlightEntry>({
  phasesOf: () => PHASES.map((id) => ({ id, name: PHASE_NAMES[id] })),
  pacing,
  backdropOf: ({ scenario }) => backdropOf(scenario),
  watchedIn,
  boundFor,
  marksOf,
  questionsOf,
  termOf: (_, term) => OUTCOMES[term] ?? term,
  explain: ({ state }, question) => explain(state, question),
  hints: HINTS,
  keys: KEYS,
  hasRoutine: true,
  Board,
  Council,
  Tracks,
  Inspector,
  Roster,
  Legend,
  ruleBook: async () => import('../words/rule-book'),
  RuleBookNote,
  Reckoning,
});
