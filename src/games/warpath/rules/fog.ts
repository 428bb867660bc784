import { briefingOf } from '../../../battle/odds';
import { copyOf } from '../../../engine/changes';
import type { Question } from '../../../engine/questions';
import { retelling } from '../../../engine/retelling';
import type { CampaignEntry, EntryOf, FieldEntry } from '../events';
import type { Side } from '../pieces';
import type { Campaign } from '../state';
import { believed } from './belief';
import { plot, sightingOfForce, sightingOfPlace, UNKNOWN_DAY } from './knowledge';
import { forceById, placeById } from './lookup';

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

/** A journal as it was seen from the seat. */
export const journalFromSeat = retelling<CampaignEntry>(() => {
  /** Forces that were raised out of his sight, until he first hears of them. */
  const strangers = new Map<string, EntryOf<'mustered'>>();
  let side: Side | null = null;
  return (entry, seen) => {
    if (entry.type === 'seated') side = entry.side;
    if (entry.unseen) {
      if (entry.type === 'mustered') strangers.set(entry.subject ?? '', entry);
      return;
    }
    // He learns a force's name along with the first news of it, and nothing of how it was raised.
    for (const [id] of strangers.size > 0 ? JSON.stringify(entry).matchAll(/force-\d+/g) : []) {
      const stranger = strangers.get(id);
      if (stranger) seen.push({ ...stranger, turn: entry.turn, square: null, strength: 0 });
      strangers.delete(id);
    }
    seen.push(side ? redacted(entry, side) : entry);
  };
});
