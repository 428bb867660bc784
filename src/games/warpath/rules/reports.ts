import type { Square } from '../../../terrain/ground';
import type { CampaignEntry, FieldEntry } from '../events';
import type { Seat } from '../parts/seat';
import { type Body, type Courier, GHQ } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { dispatch } from './dispatches';
import { learn, plot, sightingsIn } from './knowledge';
import { bodyById, isPlace, nearestTo } from './lookup';
import { isFriend, isHisOwn, isWithinSight } from './sight';

// Rule book: Fog of war.

/** A force that has left the map, if he has heard of it or is about to. */
function lastSighting({ known, packets }: Seat, force: string | null): Body | undefined {
  return [known, ...packets.map(({ sightings }) => sightings)]
    .flatMap(({ forces }) => forces)
    .find(({ id }) => id === force);
}

/** What the others of his side think worth a courier. */
export function isWorthReporting(
  state: Campaign,
  seat: Seat,
  entry: CampaignEntry,
): entry is FieldEntry {
  const isOfFriend = isFriend(
    state,
    bodyById(state, entry.subject) ?? lastSighting(seat, entry.subject),
  );
  switch (entry.type) {
    case 'fight':
    case 'place-lost':
    case 'out-of-war':
    case 'orders-failed':
      return true;
    case 'ghq-replied':
      return seat.side === 'crown';
    case 'ghq-already-asked':
      return entry.subject === GHQ && seat.side === 'crown';
    case 'billeted':
      return isOfFriend && entry.found === 'feast';
    case 'ordered':
    case 'disregarded':
    case 'joined':
    case 'broke-up':
    case 'commander-fell':
      return isOfFriend;
    default:
      return false;
  }
}

/** Whoever it happened to, if he is still there to tell; else the nearest of his side. */
function reporterOf(state: Campaign, entry: FieldEntry): Body | undefined {
  const friends = [...state.forces, ...state.places].filter(
    (body) => isFriend(state, body) && (!isPlace(body) || body.status === 'standing'),
  );
  const concerned =
    entry.type === 'fight' ? [...entry.crown.bodies, ...entry.nations.bodies] : [entry.subject];
  const others = friends.filter((body) => !isHisOwn(state, body));
  return (
    friends.find(({ id }) => concerned.includes(id)) ??
    nearestTo(state, entry.square ?? 0, others.length > 0 ? others : friends)
  );
}

/** Each evening, whoever has news sends it to the seat, with what he can see around him. */
export function sendReports(umpire: Umpire): void {
  const { state } = umpire;
  const { seat } = state;
  if (!seat) return;
  const news = new Map<Body, FieldEntry[]>();
  for (const entry of seat.unsent) {
    const reporter = reporterOf(state, entry);
    if (reporter) news.set(reporter, [...(news.get(reporter) ?? []), entry]);
  }
  seat.unsent = [];
  seat.packets = seat.packets.filter(({ courier }) =>
    state.couriers.some(({ id }) => id === courier),
  );
  for (const [reporter, entries] of news) {
    const sightings = sightingsIn(state, (square) => isWithinSight(state, reporter.square, square));
    const { id } = dispatch(umpire, reporter, seat.with);
    seat.packets.push({ courier: id, day: state.turn, entries, sightings });
  }
}

/** The seat, taken or left, for which a courier has a report. */
export function seatAwaiting({ seat, vacated = [] }: Campaign, { id }: Courier): Seat | undefined {
  return [seat ?? [], vacated]
    .flat()
    .find(({ packets }) => packets.some(({ courier }) => courier === id));
}

/** A report waits at an empty seat until he takes it again. */
export function handInReport(umpire: Umpire, courier: Courier): void {
  const packets = seatAwaiting(umpire.state, courier)?.packets;
  const packet = packets?.find((one) => one.courier === courier.id);
  if (packet) packet.leftBy = courier.from;
  readReports(umpire, courier.square);
}

export function readReports(umpire: Umpire, square: Square): void {
  const { seat } = umpire.state;
  if (!seat) return;
  for (const packet of seat.packets) {
    const { leftBy: from, day, entries, sightings } = packet;
    if (from === undefined) continue;
    seat.packets = seat.packets.filter((other) => other !== packet);
    plot(seat, sightings);
    for (const entry of entries) learn(seat, entry);
    umpire.record({ type: 'report', subject: seat.with, square, from, day, entries });
  }
}
