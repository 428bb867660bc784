import type { Seating } from '../../../engine/game';
import { copyOf } from '../../../engine/changes';
import { choose, type Step } from '../../../engine/questions';
import { Refusal } from '../../../engine/refusal';
import type { Square } from '../../../terrain/ground';
import type { CampaignEntry, CampaignEvent } from '../events';
import type { Seat } from '../parts/seat';
import type { Body } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { reworded } from '../words/wording';
import { keepHearsayInFog, noteFogChange } from './fog-changes';
import { spreadWord } from './hearsay';
import { learn, lookAround, plotThoseIn, tellsOfLeaving } from './knowledge';
import { bodyById, isPlace, nearestTo, standing } from './lookup';
import { isWorthReporting, readReports } from './reports';
import { reviewOrders } from './review';
import { seniorCommand } from './seniority';
import { isFriend, isHisOwn, ownBody } from './sight';
import { sightingOfForce, sightingOfPlace } from './sightings';
import { keepTrails } from './trails';
import { frame, sees } from './witness';

// Rule book: Taking a seat.

/** What wakes him, and stops play before the day's marches. */
const NEWS: ReadonlySet<CampaignEntry['type']> = new Set([
  'heard',
  'fight',
  'besieged',
  'place-lost',
  'encounter',
  'trespass',
  'orders-failed',
]);

/** So is it when a force comes in to him, or one of his own has done what it was told. */
function isNews(state: Campaign, entry: CampaignEntry): boolean {
  const isHis = (id: string | null): boolean => isHisOwn(state, bodyById(state, id));
  // That someone has got where he was going is worth a mark on the map, but not a night's sleep.
  if (entry.type === 'report')
    return entry.entries.some(
      (told) => told.type !== 'ordered' || told.order.follows?.ended !== 'done',
    );
  if (entry.type === 'joined') return isHis(entry.into);
  if (entry.type === 'ordered') return entry.order.follows !== undefined && isHis(entry.subject);
  return NEWS.has(entry.type);
}

function holding(state: Campaign, id: string | null): Body | undefined {
  const body = bodyById(state, id);
  return body && isPlace(body) && body.status !== 'standing' ? undefined : body;
}

/** The first time on a side, he knows every place and that side's forces, and none of the enemy's. */
function brief(state: Campaign, { known }: Seat): void {
  known.places = state.places.map((place) => ({
    ...sightingOfPlace(state, place),
    risen: place.risen,
    outOfWar: place.outOfWar,
  }));
  known.forces = state.forces
    .filter((force) => isFriend(state, force))
    .map((force) => sightingOfForce(state, force));
}

function vacate(state: Campaign): void {
  if (state.seat) state.vacated = [...(state.vacated ?? []), state.seat];
  state.seat = null;
}

/** On a side where he has sat before, he takes up its map and its reports as he left them. */
export function takeSeat(umpire: Umpire, nation: string | null, fog: boolean): void {
  const { state } = umpire;
  const side = nation === null ? 'crown' : 'nations';
  const former = [state.seat, ...(state.vacated ?? [])].find((seat) => seat?.side === side);
  const body =
    nation === null
      ? (holding(state, former?.with ?? null) ?? seniorCommand(state))
      : standing(state, 'village').find(({ id }) => id === nation);
  if (!body) {
    throw new Refusal(
      reworded(
        state.scenario,
        nation === null
          ? 'No fort or regular column is left to command.'
          : 'That village no longer stands.',
      ),
    );
  }
  const seat: Seat = {
    side,
    with: body.id,
    nation,
    fog,
    isAsleep: false,
    hasNews: true,
    known: former?.known ?? { places: [], forces: [], couriers: [] },
    unsent: former?.unsent ?? [],
    packets: former?.packets ?? [],
  };
  vacate(state);
  state.vacated &&= state.vacated.filter((other) => other !== former);
  if (state.vacated?.length === 0) delete state.vacated;
  state.seat = seat;
  if (!former) brief(state, seat);
  noteFogChange(umpire);
  umpire.record({
    type: 'seated',
    subject: body.id,
    square: body.square,
    side: seat.side,
    isSuccession: false,
  });
  readReports(umpire, body.square);
}

export function leaveSeat(umpire: Umpire): void {
  if (!umpire.state.seat) throw new Refusal('You have no seat to leave.');
  vacate(umpire.state);
  noteFogChange(umpire);
  umpire.record({ type: 'seated', subject: null, square: null, side: null, isSuccession: false });
}

function nextSeat(state: Campaign, seat: Seat, from: Square): Body | undefined {
  if (seat.side === 'crown')
    return seniorCommand(state) ?? nearestTo(state, from, standing(state, 'settlement'));
  const villages = standing(state, 'village');
  return (
    nearestTo(
      state,
      from,
      villages.filter(({ outOfWar }) => !outOfWar),
    ) ?? nearestTo(state, from, villages)
  );
}

/** If his force is destroyed, he takes the next senior seat. Says whether he had to. */
function succeed(umpire: Umpire, seat: Seat, from: Square): boolean {
  const { state } = umpire;
  if (holding(state, seat.with)) return false;
  const next = nextSeat(state, seat, from);
  if (!next) {
    leaveSeat(umpire);
    return true;
  }
  seat.with = next.id;
  seat.nation = seat.side === 'nations' ? next.id : null;
  seat.hasNews = true;
  umpire.record({
    type: 'seated',
    subject: next.id,
    square: next.square,
    side: seat.side,
    isSuccession: true,
  });
  return true;
}

function ruinsKnown({ known }: Seat): number {
  return known.places.filter(({ status, outOfWar }) => status !== 'standing' || outOfWar).length;
}

function takeIn(umpire: Umpire, fresh: () => CampaignEntry[]): void {
  const { state } = umpire;
  let entries = fresh();
  do {
    const { seat } = state;
    if (!seat) return;
    keepHearsayInFog(state);
    const ruins = ruinsKnown(seat);
    const from = ownBody(state, seat)?.square ?? 0;
    for (const entry of entries) {
      if (entry.unseen) {
        if (isWorthReporting(state, seat, entry)) seat.unsent.push(copyOf(entry));
        continue;
      }
      learn(seat, entry);
      plotThoseIn(state, seat, entry);
      if (isNews(state, entry)) seat.hasNews = true;
    }
    const hasMoved = succeed(umpire, seat, from);
    if (state.seat) lookAround(state, seat);
    const hasLostSome = entries.some((entry) => !entry.unseen && tellsOfLeaving(entry));
    keepTrails(state);
    const hasSpread = spreadWord(state);
    if (hasMoved || hasLostSome || hasSpread || ruinsKnown(seat) > ruins) reviewOrders(umpire);
    entries = fresh();
  } while (entries.length > 0);
}

export const seating: Seating<Campaign, CampaignEvent> = {
  isTaken: (state) => state.seat !== null,
  frame,
  sees,
  takeIn,
};

/** Play stops for him each morning that he is awake, and whenever news has reached him. */
export function* holdCouncil({ state }: Umpire, { on }: TaskOf<'council'>): Step {
  const { seat } = state;
  if (!seat || !(seat.hasNews || (on === 'morning' && !seat.isAsleep))) return;
  const square = bodyById(state, seat.with)?.square ?? null;
  const choice = yield* choose(
    seat.hasNews && (on === 'news' || seat.isAsleep) ? 'news' : 'morning',
    [
      { id: 'go-on', text: 'Go on' },
      { id: 'sleep', text: 'Sleep until news comes' },
    ],
    { subject: seat.with, square },
  );
  seat.hasNews = false;
  seat.isAsleep = choice === 'sleep';
}
