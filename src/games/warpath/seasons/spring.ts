import {
  copyOfState,
  inspect,
  mapValues,
  NOWHERE,
  only,
  type Playing,
  Refusal,
  sumOf,
} from '../../../engine';
import { MOST_MOOD } from '../model/command-rules';
import type { CampaignEntry, EntryOf } from '../model/events';
import type { Place } from '../model/pieces';
import type { Site } from '../model/scenario';
import type { Campaign, RuleContext } from '../model/state';
import { type Winter, winterSchema } from '../model/winter';
import { bringBack } from '../rules/combat/casualties';
import { enemyIn, followSwitch, seatEnemy } from '../rules/command/switch';
import type { CampaignCommand } from '../rules/commands';
import { placeAtPeace } from '../rules/fog/sightings';
import { nearestTo, placeById, placesOf, standing } from '../rules/frontier/lookup';
import { detachmentOf, reopenLedger, unitsIn } from '../rules/frontier/men';
import { seatsIn } from '../rules/frontier/taken-seats';
import { nextOfficer } from '../rules/orders/leaders';
import { newForce } from '../rules/orders/muster';
import { sway } from '../rules/rising/moods';
import { takeSeat } from '../rules/seats/seats';
import { calendarDate } from '../words/calendar';
import {
  faultInWintering,
  keyOf,
  type Matter,
  mattersOf,
  outcomesOf,
  wasWronged,
  withTheRest,
} from './matters';
import { Quartermaster } from './quarters';
import { aimsOf, LEAST_STANDING, type Outcomes, sharesOf, treatiesOf } from './terms';

// Rule book: Winter quarters.

/** The same day of the year as the first, since a season runs from there to winter. */
function nextDate(state: Campaign): string {
  const [date, today] = [calendarDate(state, 1), calendarDate(state, state.turn)];
  date.setUTCFullYear(today.getUTCFullYear());
  if (date <= today) date.setUTCFullYear(today.getUTCFullYear() + 1);
  if (date.getUTCFullYear() > 9999) throw new Refusal('A war cannot go past the year 9999.');
  return date.toISOString().slice(0, 10);
}

/** What is over with the season, and is made afresh if it is wanted again. */
const SPENT = [
  'winter',
  'wounded',
  'onTable',
  'gifts',
  'hearsay',
  'vacated',
  'otherSeats',
  'enemy',
  'furtherDeals',
  'overspent',
] as const;

function quarter(context: RuleContext, shares: Map<Place, number>, outcomes: Outcomes): void {
  const { state } = context;
  const { scenario, forces } = state;
  const stores = new Quartermaster(
    state,
    ({ id }) => outcomes.get(keyOf('promotion', id)) === 'rises',
  );
  const guns = new Set(forces.filter(({ cannon }) => cannon).map(({ home }) => home));
  state.places = state.places.map((old, index) => {
    const share = shares.get(old) ?? 1;
    const units = share > 0 ? stores.unitsFor(old.id, share) : [];
    const site = {
      ...(scenario.places[index] as Site),
      ...only(old, ['commander', 'deputy']),
      strength: sumOf(units, ({ strength }) => strength),
    };
    const place = { ...placeAtPeace(site, units), ...(site.strength === 0 && { bands: [] }) };
    return share > 0
      ? { ...place, cannon: old.cannon || guns.has(old.id) }
      : { ...place, ...only(old, ['status', 'givenUp']), outOfWar: old.kind === 'village' };
  });
  // A force that the scenario posts is back at its post, under the same id, so that it keeps its name and record.
  state.forces = scenario.forces.flatMap((posting, index) => {
    const id = `force-${index + 1}`;
    const old = forces.find((force) => force.id === id);
    const home = placeById(state, posting.home);
    if (home && home.status !== 'standing') return [];
    const men = detachmentOf(stores.unitsFor(id, 1));
    const commander =
      old?.commander ??
      (state.absent?.some(({ name }) => name === posting.commander)
        ? nextOfficer(state)
        : posting.commander);
    return [
      {
        ...newForce(state, id, {
          ...posting,
          ...men,
          commander,
          square: home?.square ?? posting.square,
        }),
        ...only(posting, ['fightsAs']),
        ...(old && only(old, ['name'])),
      },
    ];
  });
}

function beginSeason(context: RuleContext, outcomes: Outcomes): void {
  const { state } = context;
  const { seat, result, seasons = [], places: old } = state;
  const season = { from: state.turn + 1, date: nextDate(state), after: result ?? 'draw' };
  const [enemy, treaties] = [enemyIn(state), treatiesOf(state, outcomes)];
  const vengeful = placesOf(state, 'village')
    .filter((village) => wasWronged(state, village) && !village.atPeace)
    .map(({ id }) => id);
  const keepsTerms = ({ givenUp, square }: Place): boolean =>
    givenUp === 'terms' &&
    treaties.kept.includes(nearestTo(state, square, placesOf(state, 'village'))?.id ?? '');
  const shares = sharesOf(state, outcomes, keepsTerms);
  const promoted = new Set(
    [...state.places, ...state.forces]
      .flatMap(unitsIn)
      .filter(({ id }) => outcomes.get(keyOf('promotion', id)) === 'rises')
      .map(({ name }) => name),
  );
  // Nobody is in the fog while the season is made.
  state.seat = null;
  delete state.otherSeats;
  for (const absence of state.absent ?? []) {
    if (absence.fate === 'wounded' || outcomes.get(keyOf('captive', absence.name)) === 'freed')
      bringBack(context, absence);
  }
  quarter(context, shares, outcomes);
  for (const field of SPENT) delete state[field];
  Object.assign(state, {
    result: null,
    couriers: [],
    request: null,
    dealDue: false,
    meetings: [],
    queue: [],
    seasons: [...seasons, season],
  });
  followSwitch(state);
  const stands = (id: string): boolean => placeById(state, id)?.status === 'standing';
  for (const village of standing(state, 'village')) {
    if (treaties.kept.includes(village.id)) village.atPeace = true;
    village.provoked = vengeful.includes(village.id);
    const grievance = old.find(({ id }) => id === village.id)?.mood?.grievance ?? 0;
    sway(
      state,
      village,
      'grievance',
      Math.max(0, (village.provoked ? MOST_MOOD : grievance - 2) - (village.mood?.grievance ?? 0)),
      'last-season',
    );
  }
  state.spring = {
    strengths: Object.fromEntries(
      state.places.filter(({ id }) => stands(id)).map(({ id, strength }) => [id, strength]),
    ),
    aims: aimsOf(state),
  };
  reopenLedger(state);
  const rebuilt = old
    .filter(({ id, status }) => status !== 'standing' && stands(id))
    .map(({ id }) => id);
  context.record({
    type: 'wintered',
    ...NOWHERE,
    season: seasons.length + 2,
    rebuilt,
    treaties,
    vengeful: vengeful.filter(stands),
    promoted: [...promoted],
  });
  if (seat) takeSeat(context, only(seat, ['nation', 'fog']));
  if (state.seat) Object.assign(state.seat, seat && only(seat, ['wakesFor']));
  seatEnemy(context, enemy);
  // What each seat knows is fresh on the first morning.
  for (const { known } of seatsIn(state))
    for (const piece of [...known.places, ...known.forces]) piece.seenOn = season.from;
  context.next({ step: 'dawn' });
}

function checkWintering(state: Campaign): void {
  const fault = faultInWintering(state);
  if (fault) throw new Refusal(fault);
}

/** Keeps the results so far. */
export function keepWinter(winter: Winter): CampaignCommand {
  return {
    type: 'by-rule',
    rule: ({ state }) => {
      checkWintering(state);
      state.winter = inspect(winterSchema, winter);
    },
  };
}

/** Whatever has not been settled is rolled. */
export function openSeason(journal: readonly CampaignEntry[]): CampaignCommand {
  const rule = (context: RuleContext): void => {
    checkWintering(context.state);
    const matters = mattersOf(context.state, journal);
    beginSeason(context, outcomesOf(matters, withTheRest(context.state, matters)));
  };
  return { type: 'by-rule', rule };
}

/** The next season as it would open, and what the winter would be said to have done. */
export function springAfter(
  ended: Campaign,
  matters: readonly Matter[],
): { state: Campaign; news: EntryOf<'wintered'> | undefined } {
  const state = copyOfState(ended);
  const events: CampaignEntry[] = [];
  beginSeason(
    {
      state,
      record: (event) => void events.push({ turn: state.turn, ...event }),
      next: () => undefined,
    },
    outcomesOf(matters, withTheRest(ended, matters)),
  );
  return { state, news: events.find((entry) => entry.type === 'wintered') };
}

export function rollOnToSpring(play: Playing): string[] {
  const [state, journal] = [play.state as Campaign, play.journal as CampaignEntry[]];
  checkWintering(state);
  const matters = mattersOf(state, journal);
  const winter = withTheRest(state, matters);
  play.command(keepWinter(winter));
  play.command(openSeason(journal));
  return matters.map(
    ({ key, table, name }) =>
      `${table.name}, ${name}: ${table.rows[(winter[key]?.row ?? 1) - 1]?.text}.`,
  );
}

export function endWar(): CampaignCommand {
  const rule = ({ state, record }: RuleContext): void => {
    if (state.result === null || state.queue.length > 0 || state.warResult)
      throw new Refusal('A war is ended once, when a season is over.');
    const results = [...(state.seasons ?? []).map(({ after }) => after), state.result];
    const won = mapValues(
      { crown: 0, nations: 0, draw: 0 },
      (_, key) => results.filter((one) => one === key).length,
    );
    const settlements = standing(state, 'settlement').length;
    const share = settlements / placesOf(state, 'settlement').length;
    const lead = won.crown - won.nations || (share >= LEAST_STANDING ? 1 : share < 0.5 ? -1 : 0);
    state.warResult = lead > 0 ? 'crown' : lead < 0 ? 'nations' : 'draw';
    if (state.winter) delete state.winter;
    record({ type: 'war-ended', ...NOWHERE, result: state.warResult, won, settlements });
  };
  return { type: 'by-rule', rule };
}
