import { counted } from '../../../engine';
import type { CampaignEntry } from '../model/events';
import type { Body } from '../model/pieces';
import type { Campaign } from '../model/state';
import { sideOf } from '../rules/frontier/sides';
import { temperOf } from '../rules/frontier/tempers';

/** A commander's name, his temper if he has one, and his record over all his commands. */
export function serviceOf(
  state: Campaign,
  journal: readonly CampaignEntry[],
  body: Body,
  isFogged: boolean,
): string {
  const side = sideOf(body);
  // A successor does not inherit the deeds of the man whom he follows.
  const hasSucceeded = journal
    .flatMap((entry): CampaignEntry[] => (entry.type === 'report' ? entry.entries : [entry]))
    .some(({ type, subject }) => type === 'commander-fell' && subject === body.id);
  const commands = new Set(hasSucceeded ? [] : [body.id]);
  const tally = { won: 0, lost: 0, heeded: 0, doubted: 0 };
  for (const entry of journal) {
    if (entry.type === 'mustered' && entry.commander === body.commander)
      commands.add(entry.subject ?? '');
    // Out of the fog, whatever a report tells is in the journal already.
    for (const told of entry.type === 'report' && isFogged ? entry.entries : [entry]) {
      if (told.type === 'commander-fell' && told.successor === body.commander)
        commands.add(told.subject ?? '');
      const isForPlayer = commands.has(told.subject ?? '');
      if (
        told.type === 'fight' &&
        told.winner &&
        told[side].bodies.some((id) => commands.has(id))
      ) {
        tally[told.winner === side ? 'won' : 'lost']++;
      }
      if (
        isForPlayer &&
        told.type === 'ordered' &&
        told.order.cause.reason === 'message' &&
        !told.order.follows
      )
        tally.heeded++;
      if (isForPlayer && told.type === 'disregarded' && told.why === 'rumour') tally.doubted++;
    }
  }
  const temper = temperOf(state, body);
  const record = [
    tally.won + tally.lost > 0 && `Fights: ${tally.won} won, ${tally.lost} lost.`,
    tally.heeded > 0 && `Has marched on ${counted(tally.heeded, 'message')}.`,
    tally.doubted > 0 && `Has taken ${counted(tally.doubted, 'message')} for rumour.`,
  ];
  return [`${body.commander}${temper ? `, a ${temper} man` : ''}.`, ...record]
    .filter(Boolean)
    .join(' ');
}
