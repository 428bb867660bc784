import { counted, type PostBlock, sentence, sumOf } from '../../../engine';
import type { CampaignEntry } from '../model/events';
import { characterOf } from '../words/fight-lines';
import { type Manner, beatOf } from './beats';
import { headingOfFight, keepsakesOf, returnOf, tellOfFight } from './fights';
import { isMine, prose, Quill } from './quill';
import { type Fight, fightsOf, type Thread } from './threads';

// One thread, told cause before effect.

function hindsightOn(
  quill: Quill,
  thread: Thread,
  { heardOn, isShort }: Manner,
): string | undefined {
  const fight = fightsOf(thread).at(-1);
  const day = fight && heardOn(fight);
  const isLost = thread.entries.some(({ type }) => type === 'place-lost');
  // Late news is remarked on where it mattered, and not so often that it palls.
  if (!fight || day === undefined || !isLost || quill.tally('hindsight') > 4) return undefined;
  if (day === null)
    return quill.pick(
      'never',
      'no word of it reached me',
      'I learned of it only when the season was over',
    );
  return day - fight.turn < (isShort ? 3 : 2)
    ? undefined
    : quill.pick(
        'heard',
        `I knew nothing of it until ${quill.date(day)}`,
        `for ${counted(day - fight.turn, 'day')} more my map showed none of this`,
        `the news took ${counted(day - fight.turn, 'day')} to reach me`,
      );
}

/** How a column came to be at a place before any alarm. */
function tellPosting(quill: Quill, thread: Thread, fight: Fight): string | undefined {
  const order = quill
    .before(fight)
    .findLast(
      (entry) =>
        entry.type === 'ordered' &&
        fight.crown.bodies.includes(entry.subject ?? '') &&
        entry.order.target === fight.place &&
        isMine(entry.order),
    );
  if (!order || thread.kind !== 'raid' || thread.entries.includes(order) || !quill.isNew('posted'))
    return undefined;
  const [who, place] = [quill.names.at(order).ofBody(order.subject), quill.names.of(fight.place)];
  return quill.pick(
    'posted',
    `I had sent ${who} to ${place} on ${quill.date(order.turn)}`,
    `${who} was at ${place} by my order of ${quill.date(order.turn)}`,
  );
}

export function blocksOfThread(quill: Quill, thread: Thread, manner: Manner): PostBlock[] {
  const blocks: PostBlock[] = [];
  let sentences: string[] = [];
  const put = (...more: PostBlock[]): void => {
    if (more.length === 0) return;
    if (sentences.length > 0) blocks.push({ type: 'paragraph', text: sentences.join(' ') });
    sentences = [];
    blocks.push(...more);
  };
  /** A fight's return and pictures follow the sentences on what came of it. */
  let owed: PostBlock[] = [];
  const fights = fightsOf(thread).filter(({ turn }) => turn >= manner.from);
  quill.newSection();
  // What the neighbours did would break the thread, and is told after it.
  const isAside = (entry: CampaignEntry): number =>
    Number(entry.type === 'place-lost' && entry.status === 'abandoned');
  for (const entry of thread.entries.toSorted((a, b) => isAside(a) - isAside(b))) {
    if (entry.type === 'note') owed.push({ type: 'quotation', text: entry.text });
    else if (entry.type === 'fight' && fights.includes(entry)) {
      const isInFull = !manner.isShort || entry.onTable !== undefined;
      const posting = tellPosting(quill, thread, entry);
      if (posting) sentences.push(prose(posting));
      // A chance meeting is all of its section, and has that heading.
      const isAll = thread.kind === 'meeting' && fights.length === 1 && !entry.onTable;
      put(
        ...owed,
        ...(isInFull && !isAll
          ? [
              {
                type: 'heading' as const,
                text: headingOfFight(quill, entry, quill.date(entry.turn)),
              },
            ]
          : []),
      );
      sentences.push(tellOfFight(quill, entry));
      owed = [
        ...(isInFull && (entry.onTable ?? entry.crown.losses + entry.nations.losses > 0)
          ? [returnOf(quill.names, entry)]
          : []),
        ...keepsakesOf(quill.names, entry),
      ];
    } else {
      const beat = beatOf(quill, thread, entry, manner);
      if (beat) sentences.push(prose(beat));
    }
  }
  const belief = hindsightOn(quill, thread, manner);
  if (belief) sentences.push(sentence(belief));
  if (sentences.length > 0) blocks.push({ type: 'paragraph', text: sentences.join(' ') });
  return [...blocks, ...owed];
}

/** How much a reader would care. Nought for a thread that changed nothing. */
export function weightOf({ entries }: Thread, from: number): number {
  const worth = (entry: CampaignEntry): number => {
    if (entry.type === 'fight')
      return (
        (entry.onTable ? 100 : 0) +
        2 +
        (entry.crown.losses + entry.nations.losses) / 10 +
        (entry.winner && ['upset', 'disaster'].includes(characterOf(entry, entry.winner)) ? 3 : 0)
      );
    if (entry.type === 'place-lost') return entry.status === 'burned' ? 5 : 2;
    return { note: 100, 'out-of-war': 4, 'commander-fell': 4 }[entry.type as string] ?? 0;
  };
  const deeds = sumOf(entries, (entry) => (entry.turn >= from ? worth(entry) : 0));
  const isHeld = entries.every(({ type }) => type !== 'place-lost');
  const drama = new Set(
    entries
      .map(({ type }) => type)
      .filter((type) => ['courier-met', 'disregarded', 'moved', 'outrage'].includes(type)),
  ).size;
  return deeds && deeds + (isHeld ? 1 : 2) * drama;
}
