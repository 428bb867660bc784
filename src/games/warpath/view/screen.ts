import { diaryTool } from '../../../diary/tool';
import { copyOfState } from '../../../engine/history';
import type { Question } from '../../../engine/questions';
import { onDemand } from '../../../store/on-demand';
import { type Eyes, type GameScreen, lazyTool, type Mark } from '../../../store/screen';
import { HOUSE_RULES_TOOLS } from '../../../ui/house-rules/tools';
import { TABLETOP_RULE_TOOL } from '../../../ui/tabletop/tools';
import type { CampaignEntry } from '../events';
import { fromLastSeat, journalFromSeat, mapFromSeat } from '../rules/fog';
import { sideOf } from '../rules/lookup';
import { isFogged } from '../rules/sight';
import type { Campaign } from '../state';
import { phasesIn } from '../words/calendar';
import { Names } from '../words/names';
import { questionsOf, termOf, whyAsked } from '../words/questions';
import { headlineOf } from '../words/verdict';
import { reworded } from '../words/wording';
import { Board } from './Board';
import { HINTS } from './hints';
import { type CampaignView, namesIn, send } from './hooks';
import { KEYS } from './keys';
import { pacing } from './pacing';
import { printOf } from './sheet';
import { skirmishFor } from './tabletop/skirmish';
import { Tracks } from './Tracks';

const TONES = { crown: 'red', nations: 'blue' } as const;

function marksOf({ places }: Campaign): Mark[] {
  return places.map((place) => ({
    id: place.id,
    square: place.square,
    tone: place.status === 'standing' ? TONES[sideOf(place)] : 'ruin',
  }));
}

function viewFor(
  moment: Omit<CampaignView, 'eyes'>,
  eyes: Eyes,
  asking: Question | null,
): CampaignView {
  const { journal, told } = moment;
  const state = eyes === 'seat' ? fromLastSeat(moment.state, journal) : moment.state;
  if (eyes === 'seat' && state.seat) {
    return { state: mapFromSeat(state, asking), ...journalFromSeat(journal, told), eyes };
  }
  const story = eyes === 'seat' ? journalFromSeat(journal, told) : { journal, told };
  return { state: copyOfState(state), ...story, eyes };
}

function seatOf({ state: { seat, scenario }, eyes }: CampaignView): string {
  if (!seat) return 'Umpire';
  const who = seat.side === 'crown' ? 'In command' : reworded(scenario, 'Leading a nation');
  return eyes === 'seat' ? `${who}, in fog` : who;
}

const COUNCILS: Record<string, string> = { morning: 'Morning', news: 'Your orders?' };

export const screen: GameScreen<Campaign, CampaignEntry> = {
  phasesOf: ({ scenario }) => phasesIn(scenario),
  pacing,
  viewFor,
  isFogged,
  seatOf,
  toTable: () => send({ type: 'to-table', isOnTable: true }),
  skirmishFor: (view, question) => skirmishFor(namesIn(view), question),
  printOf: ({ scenario }) => printOf(scenario),
  marksOf,
  outcomeOf: (state) => state.result && headlineOf(state, state.result),
  questionsOf,
  nameOf: (view, id, entry) => new Names(view.state, view.journal, entry).of(id),
  termOf,
  explain: (view, question) => ({
    title:
      questionsOf(view.state).find(({ id }) => id === question.id)?.name ??
      COUNCILS[question.id] ??
      question.id,
    why: whyAsked(namesIn(view), question),
  }),
  tools: [
    lazyTool('seat', 'Your seat…', async () => (await import('./seat/SeatDialog')).SeatDialog),
    lazyTool(
      'options',
      'Play the options…',
      async () => (await import('./options/OptionsDialog')).OptionsDialog,
    ),
    lazyTool(
      'umpire',
      'The umpire’s hand…',
      async () => (await import('./umpire/UmpireDialog')).UmpireDialog,
    ),
    ...HOUSE_RULES_TOOLS,
    TABLETOP_RULE_TOOL,
    {
      ...lazyTool(
        'editor',
        'Scenario editor…',
        async () => (await import('./editor/Editor')).Editor,
      ),
      isReadOnly: true,
    },
    diaryTool(async () => (await import('./diary/diarist')).diarist),
    lazyTool(
      'tabletop',
      undefined,
      async () => (await import('./tabletop/TabletopDialog')).TabletopDialog,
    ),
  ],
  hints: HINTS,
  gameWord: 'campaign',
  keys: KEYS,
  canPlayOn: true,
  Board,
  Council: onDemand(async () => (await import('./Council')).Council),
  Tracks,
  Inspector: onDemand(async () => (await import('./Inspector')).Inspector),
  Roster: onDemand(async () => (await import('./Roster')).Roster),
  Legend: onDemand(async () => (await import('./Legend')).Legend),
  RuleBook: onDemand(async () => (await import('./RuleBook')).RuleBook),
  Reckoning: onDemand(async () => (await import('./Reckoning')).Reckoning),
};
