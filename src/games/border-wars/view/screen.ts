import { diaryTool } from '../../../diary/tool';
import { capitalised } from '../../../engine/phrases';
import { type GameScreen, lazyTool, type Mark } from '../../../store/screen';
import { HOUSE_RULES_TOOLS } from '../../../ui/house-rules/tools';
import { TABLETOP_RULE_TOOL } from '../../../ui/tabletop/tools';
import type { WarsEntry } from '../events';
import { siteOf } from '../rules/lookup';
import { knownJournal, knownWorld } from '../rules/secrets';
import type { World } from '../state';
import { PHASES } from '../tasks';
import { namedAsAt } from '../words/former-names';
import { nameOf } from '../words/names';
import { explain, questionsOf, termOf } from '../words/questions';
import { headlineOf } from '../words/verdict';
import { Board } from './Board';
import { Council } from './Council';
import { DiplomacyDialog } from './DiplomacyDialog';
import { HINTS } from './hints';
import { send } from './hooks';
import { Inspector } from './Inspector';
import { printOf } from './layout';
import { Legend } from './Legend';
import { KEYS } from './keys';
import { pacing, watchedIn } from './pacing';
import { Reckoning } from './Reckoning';
import { Roster } from './Roster';
import { RuleBook } from './RuleBook';
import { Tracks } from './Tracks';
import './wars.css';

function marksOf(state: World): Mark[] {
  const { player } = state.scenario;
  return state.towns
    .filter(({ owner, holder }) => owner === player || holder === player)
    .map(({ id, holder }) => ({
      id,
      square: siteOf(state, id).square,
      tone: holder === player ? 'red' : 'ruin',
    }));
}

export const screen: GameScreen<World, WarsEntry> = {
  phasesOf: () => PHASES.map((id) => ({ id, name: capitalised(id) })),
  pacing,
  viewFor: ({ state, journal, told }) => ({
    state: knownWorld(state),
    ...knownJournal(journal, told),
    eyes: 'umpire',
  }),
  toTable: () => send({ type: 'to-table', isOnTable: true }),
  printOf,
  watchedIn: (_, entries) => watchedIn(entries),
  marksOf,
  outcomeOf: (state) => state.result && headlineOf(state, state.result),
  questionsOf,
  nameOf: ({ state, journal }, id, entry) =>
    nameOf(entry ? namedAsAt(state, journal, entry) : state, id),
  termOf: (_, term) => termOf(term),
  explain: ({ state }, question) => explain(state, question),
  tools: [
    { id: 'diplomacy', label: 'Diplomacy…', isReadOnly: true, Dialog: DiplomacyDialog },
    ...HOUSE_RULES_TOOLS,
    TABLETOP_RULE_TOOL,
    diaryTool(async () => (await import('./diarist')).diarist),
    lazyTool('tabletop', undefined, async () => (await import('./TabletopDialog')).TabletopDialog),
  ],
  hints: HINTS,
  keys: KEYS,
  hasRoutine: true,
  Board,
  Council,
  Tracks,
  Inspector,
  Roster,
  Legend,
  RuleBook,
  Reckoning,
};
