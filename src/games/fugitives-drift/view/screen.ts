import type { Hint, KeyList, Mark } from '../../../contracts/screen';
import { fieldBackdrop } from '../../../map/skirmish/backdrop';
import { veldPainter } from '../../../map/skirmish/dressing';
import { cachedBackdrop } from '../../../map/tiles/backdrop-cache';
import type { Field } from '../../../skirmish';
import { useFocus } from '../../../store/interface/focus';
import { squareNearest } from '../../../terrain';
import { defineScreen } from '../../../ui/define-screen';
import { explain, type Flight, type FlightEntry, PHASE_NAMES, PHASES, questionsOf } from '..';
import { Board } from './Board';
import { Council } from './Council';
import { Inspector } from './Inspector';
import { Legend } from './Legend';
import { boundFor, pacing, watchedIn } from './pacing';
import { Roster } from './Roster';
import { RuleBookNote } from './RuleBookNote';
import { Reckoning, Tracks } from './scores';
import './drift.css';

const OUTCOMES: Record<string, string> = { under: 'within the chance', over: 'over the chance' };

/** In inches. The men start anywhere along the rear edge, and would stand on a caption nearer to it. */
const CLEAR_OF_START = 26;

function captionedClear(field: Field): Field {
  const captions = field.captions.map(({ text, at }) => ({
    text,
    at: { ...at, x: Math.max(at.x, CLEAR_OF_START) },
  }));
  return { ...field, captions };
}

const backdropOf = cachedBackdrop(
  ({ field }: Flight['scenario']) => field,
  (field) => fieldBackdrop(captionedClear(field), false, () => veldPainter(field)),
);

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

const HINTS: Hint[] = [
  {
    id: 'drift-move',
    text: 'The river is far to the right. Drag your man within his ring, then press Move.',
    isDue: ({ asked }) => asked?.question.kind === 'choice',
  },
  {
    id: 'drift-sheet',
    text: 'Click any man to see his sheet, or to steer him too.',
    isDue: ({ asked, view }) =>
      asked !== null && (view?.state.turn ?? 0) > 2 && !useFocus.getState().selected,
  },
  {
    id: 'drift-another',
    text: 'Nobody whom you steer is still on the way. Take over another under Forces, or watch the rest.',
    isDue: ({ asked, view }) => {
      const steered = (view?.state as Flight | undefined)?.men.filter((man) => man.isSteered) ?? [];
      return asked !== null && steered.length > 0 && steered.every((man) => man.fate);
    },
  },
];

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
