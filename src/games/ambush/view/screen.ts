import type { Hint, KeyList, Mark } from '../../../contracts/screen';
import { fieldBackdrop } from '../../../map/skirmish/backdrop';
import { forestPainter } from '../../../map/skirmish/dressing';
import { cachedBackdrop } from '../../../map/tiles/backdrop-cache';
import { squareNearest } from '../../../terrain';
import { defineScreen } from '../../../ui/define-screen';
import {
  type Ambush,
  type AmbushEntry,
  explain,
  foeOf,
  isBeside,
  questionsOf,
  type Scenario,
  standing,
} from '..';
import { Page } from './BesidePage';
import { Board } from './Board';
import { Council } from './Council';
import { Inspector } from './Inspector';
import { Legend } from './Legend';
import { pacing } from './pacing';
import { Reckoning } from './Reckoning';
import { Roster } from './Roster';
import { Tracks } from './Tracks';

const PHASES = [
  { id: 'move', name: 'Move' },
  { id: 'fire', name: 'Fire' },
  { id: 'enemy', name: 'Enemy' },
];

const backdropOf = cachedBackdrop(
  ({ field, start, objective, hidden }: Scenario) => ({
    field,
    clearings: hidden.figures === null ? [start, objective.at] : undefined,
  }),
  ({ field, clearings }) => {
    const backdrop = fieldBackdrop(
      field,
      false,
      clearings && (() => forestPainter(field, clearings)),
    );
    // A phone must show the cover that lies a move beyond musket range.
    return { ...backdrop, scales: { ...backdrop.scales, comfortable: 10.5 } };
  },
);

function marksOf(state: Ambush): Mark[] {
  const { field } = state.scenario;
  const marks = (bodies: Ambush['men' | 'groups'], tone: Mark['tone']): Mark[] =>
    bodies.map(({ id, at }) => ({ id, square: squareNearest(field, at), tone }));
  return [...marks(standing(state), 'blue'), ...marks(state.groups, 'red')];
}

const KEYS: KeyList = {
  'Your party': {
    'D, Tab': 'Go through the orders',
    Arrows: 'Aim a march or the ruler, an inch at a time; with Shift, a quarter',
    Enter: 'March there. To send one man ahead, pick him under Forces first',
  },
};

const KEYS_BESIDE: KeyList = {
  'Beside your figures': {
    G: 'The first answer. Tab goes on to the others',
    'Enter, Space': 'Give that answer',
    'Ctrl+Z': 'Undo; with Shift, redo',
    '?': 'This list',
  },
};

const HINTS: Hint[] = [
  {
    id: 'ambush-orders',
    text: 'Bring half your men to the gold ring in the east by nightfall. Any cover may hide an ambush, and is tested as it comes into musket range.',
    isDue: ({ asked }) => asked?.question.id === 'orders',
  },
  {
    id: 'ambush-test',
    text: 'Nobody is there until the die says so. Roll with the red button or Space, or type your own throw.',
    isDue: ({ asked }) => asked?.question.id.endsWith('-cover') === true,
  },
];

export const screen = defineScreen<Ambush, AmbushEntry>({
  phasesOf: () => PHASES,
  pacing,
  backdropOf: ({ scenario }) => backdropOf(scenario),
  boundFor: (state) => {
    const foe = foeOf(state);
    return foe && squareNearest(state.scenario.field, foe.at);
  },
  marksOf,
  questionsOf,
  explain: ({ state }, question) => explain(state, question),
  hints: HINTS,
  keys: KEYS,
  hasRoutine: true,
  page: { isShown: isBeside, Page, keys: KEYS_BESIDE },
  Board,
  Council,
  councilOffersOptions: true,
  Tracks,
  Inspector,
  Roster,
  Legend,
  ruleBook: async () => import('../words/rule-book'),
  Reckoning,
});
