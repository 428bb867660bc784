import { briefingOf } from '../../../battle/odds';
import { copyOf } from '../../../engine/changes';
import type { Question } from '../../../engine/questions';
import { retelling } from '../../../engine/retelling';
import type { CampaignEntry, EntryOf, FieldEntry } from '../events';
import type { Side } from '../pieces';
import type { Campaign } from '../state';
import { believed } from './belief';
import { plot } from './knowledge';
import { forceById, placeById } from './lookup';
import { sightingOfForce, sightingOfPlace, UNKNOWN_DAY } from './sightings';

// Rule book: Fog of war.

/** His own map, with whoever the open question puts in front of him. */
export function mapFromSeat(state: Campaign, question: Question | null): Campaign {
  const { scenario, ...known } = believed(state);
  const seat = copyOf(known.seat);
  if (seat && question && !question.isHidden) {
    const bodies = briefingOf(question)?.sides.flatMap(({ contingents }) =>
      contingents.map(({ id }) => id),
    );
    const ids = bodies ?? [question.about ?? null];
    plot(seat, {
      forces: ids
        .flatMap((id) => forceById(state, id) ?? [])
        .map((force) => sightingOfForce(state, force)),
      places: (bodies ?? [])
        .flatMap((id) => placeById(state, id) ?? [])
        .map((place) => sightingOfPlace(state, place)),
    });
  }
  return { ...known, ...seat?.known, tabletop: { ...known.tabletop }, seat, scenario };
}

/** The part of an entry that one side could know. */
function redacted<Entry extends CampaignEntry>(entry: Entry, side: Side): Entry {
  const own = entry as CampaignEntry;
  switch (own.type) {
    case 'besieged':
      return side === 'crown' && own.assaultOn > own.turn
        ? { ...entry, assaultOn: UNKNOWN_DAY }
        : entry;
    case 'trespass':
      return side === 'crown' ? { ...entry, met: 'keep-away' } : entry;
    case 'encounter':
      // Whether the enemy saw him, and slipped away for it, he cannot tell.
      return {
        ...entry,
        noticed: [side === 'crown' ? own.subject : own.enemy],
        came: own.came === 'fight' ? 'fight' : 'withdrawal',
      };
    case 'report':
      return { ...entry, entries: own.entries.map((told: FieldEntry) => redacted(told, side)) };
    default:
      return entry;
  }
}

/** What belongs to the player and the calendar, and not to any seat. */
const NO_SECRET: ReadonlySet<CampaignEntry['type']> = new Set([
  'dawn',
  'end',
  'seated',
  'note',
  'renamed',
  'rules-changed',
  'played-on',
]);

type Retelling = ReturnType<typeof retelling<CampaignEntry>>;

/** What a side saw while he sat there, and what he saw as umpire before he first did. */
function journalOf(side: Side): Retelling {
  return retelling<CampaignEntry>(() => {
    /** Forces that were raised out of his sight, until he first hears of them. */
    const strangers = new Map<string, EntryOf<'mustered'>>();
    let sitting: Side | null = null;
    let hasSat = false;
    const isHidden = (entry: CampaignEntry): boolean => {
      if (entry.unseen) return true;
      if (sitting === side || NO_SECRET.has(entry.type)) return false;
      if (sitting !== null || hasSat) return true;
      // What the scenario sets going on the eve is the enemy's own affair.
      if (entry.turn > 0) return false;
      if (entry.type === 'mustered') return (entry.kind === 'warriors') !== (side === 'nations');
      if (entry.type === 'courier-sent') return side === 'nations';
      return entry.type === 'ordered' && strangers.has(entry.subject ?? '');
    };
    return (entry, seen) => {
      if (entry.type === 'seated') sitting = entry.side;
      hasSat ||= sitting === side;
      if (isHidden(entry)) {
        if (entry.type === 'mustered') strangers.set(entry.subject ?? '', entry);
        return;
      }
      // He learns a force's name along with the first news of it, and nothing of how it was raised.
      for (const [id] of strangers.size > 0 ? JSON.stringify(entry).matchAll(/force-\d+/g) : []) {
        const stranger = strangers.get(id);
        if (stranger) seen.push({ ...stranger, turn: entry.turn, square: null, strength: 0 });
        strangers.delete(id);
      }
      seen.push(redacted(entry, side));
    };
  });
}

const JOURNALS = { crown: journalOf('crown'), nations: journalOf('nations') };

const seatsTakenIn = retelling<CampaignEntry>(() => (entry, taken) => {
  if (entry.type === 'seated' && entry.side) taken.push(entry);
});

function sideLastTaken(journal: readonly CampaignEntry[]): Side {
  const last = seatsTakenIn(journal, journal.length).journal.at(-1);
  return (last?.type === 'seated' && last.side) || 'crown';
}

/** A journal as it was seen from the side on which he last sat. */
export const journalFromSeat: Retelling = (journal, told) =>
  JOURNALS[sideLastTaken(journal)](journal, told);

/** A past moment at which that side's seat stood empty is shown by the map that was left there. */
export function fromLastSeat(state: Campaign, journal: readonly CampaignEntry[]): Campaign {
  const side = sideLastTaken(journal);
  const seat = state.vacated?.find((left) => left.side === side);
  return seat ? { ...state, seat } : state;
}
