import { copyOf } from '../../../engine/history';
import type { Sheet } from '../../../map/sheet';
import type { GameScreen, Mark } from '../../../store/screen';
import type { CampaignEntry } from '../events';
import { sideOf } from '../rules/lookup';
import type { Campaign } from '../state';
import { PHASES } from '../tasks';
import { PHASE_NAMES } from '../words/calendar';
import { questionsOf, termOf, whyAsked } from '../words/questions';
import { headlineOf } from '../words/verdict';
import { Board } from './Board';
import { namesIn } from './campaign';
import { Inspector } from './Inspector';
import { Legend } from './Legend';
import { pacing } from './pacing';
import { Reckoning, Tracks } from './Reckoning';
import { Roster } from './Roster';
import { RuleBook } from './RuleBook';

function sheetOf({ scenario }: Campaign): Sheet {
  const { ground, title, subtitle, places, entry, labels, milesPerSquare } = scenario;
  return {
    ground,
    seed: ground.terrain.join(''),
    title,
    subtitle,
    territories: places
      .filter(({ land }) => land.length > 0)
      .map(({ nation, name, land }) => ({ name: nation ?? name, squares: land })),
    sites: places.map(({ square }) => square),
    entry: { square: entry, label: `Road to ${labels.ghq}` },
    milesPerSquare,
  };
}

function marksOf({ places }: Campaign): Mark[] {
  return places.map((place) => ({
    square: place.square,
    tone: place.status === 'standing' ? sideOf(place) : 'ruin',
  }));
}

export const screen: GameScreen<Campaign, CampaignEntry> = {
  phases: PHASES.map((id) => ({ id, name: PHASE_NAMES[id] })),
  pacing,
  // Play replaces a scenario and never changes one, so views can share it.
  viewOf: ({ scenario, ...rest }) => ({ ...copyOf(rest), scenario }),
  sheetOf,
  marksOf,
  outcomeOf: (state) => state.result && headlineOf(state, state.result),
  questionsOf,
  tableOf: ({ scenario }, id) => Object.values(scenario.tables).find((table) => table.id === id),
  nameOf: (view, id) => namesIn(view).of(id),
  termOf,
  explain: (view, question) => ({
    title: questionsOf(view.state).find(({ id }) => id === question.id)?.name ?? question.id,
    why: whyAsked(namesIn(view), question),
  }),
  Board,
  Tracks,
  Inspector,
  Roster,
  Legend,
  RuleBook,
  Reckoning,
};
