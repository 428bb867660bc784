import type { CampaignEntry } from '../model/events';
import { whereOf } from './fights';
import { Quill } from './quill';
import { fightsOf, type Thread } from './threads';

// What a thread is called.

/** Those who fought for the place, having been sent to its help. */
function wasRelieved(thread: Thread): boolean {
  return thread.entries.some(
    (entry) =>
      entry.type === 'ordered' &&
      fightsOf(thread).some(
        ({ place, crown }) => place !== null && crown.bodies.includes(entry.subject ?? ''),
      ),
  );
}

export function headingOfThread(quill: Quill, thread: Thread): string {
  const heading = plainHeading(quill, thread);
  return quill.tally(heading) > 1 ? `${heading}, once more` : heading;
}

function plainHeading(quill: Quill, thread: Thread): string {
  const place = quill.names.of(thread.place);
  const fights = fightsOf(thread);
  const has = (test: (entry: CampaignEntry) => boolean): boolean => thread.entries.some(test);
  const [first] = fights;
  if (has((entry) => entry.type === 'place-lost' && entry.subject === thread.place)) {
    const lostAt = thread.entries.findIndex(
      (entry) => entry.type === 'place-lost' && entry.subject === thread.place,
    );
    if (!wasRelieved(thread) && thread.entries.slice(lostAt).some(({ type }) => type === 'moved'))
      return quill.pick('late heading', `Too late for ${place}`, `No relief for ${place}`);
    return quill.pick(
      'lost heading',
      `The burning of ${place}`,
      `The fall of ${place}`,
      `${place} in flames`,
    );
  }
  const assault = fights.findLast((fight) => fight.place === thread.place && fight.place !== null);
  if (assault && thread.kind === 'raid' && wasRelieved(thread))
    return quill.pick('relief heading', `The relief of ${place}`, `In time for ${place}`);
  if (assault)
    return quill.pick(
      'held heading',
      `${place} holds`,
      `The stand at ${place}`,
      `Repulse at ${place}`,
    );
  if (thread.kind === 'meeting' && first)
    return `${first.ambusher === null ? quill.pick('meeting heading', 'A clash', 'A meeting') : 'Ambush'} ${whereOf(quill.names, first.square)}`;
  if (first) return quill.pick('road heading', `On the way to ${place}`, `Short of ${place}`);
  return has(({ type }) => type === 'besieged') ? `${place} besieged` : `The march on ${place}`;
}
