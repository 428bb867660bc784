import { an, capitalised, counted, ordinal } from '../../../engine';
import type { CampaignEntry, EntryOf } from '../model/events';
import { placeById } from '../rules/frontier/lookup';
import { leaderIn, whereOf } from './fights';
import { isMine, Quill } from './quill';
import { fightsOf, type Thread } from './threads';

// What the story says of each entry in a thread.

export interface Manner {
  /** The first day of the post. What went before it is only recalled. */
  from: number;
  isShort: boolean;
  /** When the player heard of an entry, if he was in the fog and it is to be told. Null if he never did. */
  heardOn: (entry: CampaignEntry) => number | null | undefined;
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

function tellRising(quill: Quill, entry: EntryOf<'ordered'>): string {
  const names = quill.names.at(entry);
  const { labels } = names;
  const { order, setsOutWith: men, subject } = entry;
  const [people, target, when] = [
    names.ofPeople(names.identity(subject)?.home ?? null),
    names.of(order.target),
    quill.when(entry.turn),
  ];
  const leader = leaderIn(names, subject);
  if (men === null) {
    const [party, after] = [
      leader ?? names.of(subject),
      order.cause.reason === 'victory'
        ? 'fresh from one success'
        : order.cause.reason === 'defeat'
          ? 'beaten but not done'
          : undefined,
    ];
    if (!quill.isNew('turned')) return `${party} made for it too, ${when}`;
    return after
      ? `${when} ${party}, ${after}, turned on ${target}`
      : `${when} ${party} turned on ${target}`;
  }
  const party = `${men} ${labels.warriors}`;
  const under = leader ? ` under ${leader}` : '';
  if (isMine(order))
    return quill.pick(
      'my raid',
      `${when} I sent ${party}${under} against ${target}`,
      `I chose ${target}, and ${when} my ${party} set out${under}`,
    );
  const home = names.identity(subject)?.home;
  const hasRisen = quill
    .before(entry)
    .some(
      (earlier) =>
        earlier.type === 'ordered' &&
        earlier.order.kind === 'raid' &&
        names.identity(earlier.subject)?.home === home,
    );
  if (hasRisen)
    return quill.pick(
      'again',
      `${when} ${people} were out again, with ${party}${under} bound for ${target}`,
      `${people} sent out another party ${when}: ${party}${under}, against ${target}`,
      `${target} was the next mark for ${people}, whose ${party} set out ${when}${under}`,
    );
  if (order.cause.reason === 'provoked')
    return `${people} had been attacked at home, and ${when} they answered with ${party}${under}, bound for ${target}`;
  if (order.cause.reason === 'grievance')
    return quill.pick(
      'grievance',
      `${people} would bear no more, and ${when} sent ${party} against ${target}`,
      `anger among ${people} boiled over ${when}, and ${party} set out for ${target}${under}`,
    );
  return quill.pick(
    'rising',
    `${when} ${people} sent ${party}${under} against ${target}`,
    `${target} was the mark for ${party} of ${people}, who set out ${when}${under}`,
    `${capitalised(when)} ${party} left ${names.of(names.identity(subject)?.home ?? null)}${under}, making for ${target}`,
    `it was ${people} who rose ${when}, with ${party} and ${target} in view`,
  );
}

/** What ties a raid to those before it: its leader's last fight, or an earlier attack on the place. */
function recall(quill: Quill, entry: EntryOf<'ordered'>): string | undefined {
  const names = quill.names.at(entry);
  const leader = leaderIn(names, entry.subject);
  const fights = quill.before(entry).filter((earlier) => earlier.type === 'fight');
  const attacks = fights.filter(({ place }) => place === entry.order.target).length;
  if (attacks > 0)
    return quill.pick(
      'tried',
      `the place had beaten off ${counted(attacks, 'attack')} already`,
      `it would be the ${ORDINALS[attacks] ?? ordinal(attacks + 1)} attempt on the place`,
      'others had tried there, and failed',
    );
  const last = fights.findLast(
    ({ nations }) => leader !== undefined && nations.leaders?.includes(leader),
  );
  if (!last?.winner || entry.setsOutWith === null) return undefined;
  const where = whereOf(names, last.square);
  return last.winner === 'nations'
    ? quill.pick(
        'had won',
        `${leader} had already won ${where}`,
        `${leader} was last seen winning ${where}`,
      )
    : quill.pick(
        'had lost',
        `${leader} had been beaten ${where}, and was out again`,
        `it was ${leader}’s first venture since his defeat ${where}`,
      );
}

function tellExpedition(quill: Quill, entry: EntryOf<'ordered'>): string {
  const names = quill.names.at(entry);
  const { cause, target } = entry.order;
  const [who, village, when] = [names.of(entry.subject), names.of(target), quill.when(entry.turn)];
  if (!quill.isNew('expedition')) return `${who} marched on it too, ${when}`;
  if (isMine(entry.order)) return `${when} my orders set ${who} on the road to ${village}`;
  if (cause.reason === 'victory')
    return quill.pick(
      'flushed',
      `flushed with a victory, ${who} marched on ${village} ${when}`,
      `one success was not enough for ${who}, who turned toward ${village} ${when}`,
    );
  if (!cause.message?.place) return `${when} ${who} marched on ${village}`;
  const raided = names.of(cause.message.place);
  if (cause.message.raiders !== target)
    return quill.pick(
      'wrong village',
      `${when} ${who} heard of the raid on ${raided}, and marched on ${village}, which had no part in it`,
      `${village} had not raided ${raided}, but ${when} ${who} set out to punish it all the same`,
    );
  return quill.pick(
    'reprisal',
    `${when} ${who} answered the raid on ${raided} by marching on the raiders’ home, ${village}`,
    `news from ${raided} reached ${who} ${when}, and he left it to its fate and struck at ${village}`,
  );
}

function tellRelief(quill: Quill, thread: Thread, entry: EntryOf<'ordered'>): string | undefined {
  const { subject, order, turn } = entry;
  const arrival = thread.entries.find(
    (other) => other.type === 'moved' && other.subject === subject,
  );
  const fights = fightsOf(thread).some(({ crown }) => crown.bodies.includes(subject ?? ''));
  const isLost = thread.entries.some(
    (other) => other.type === 'place-lost' && other.subject === thread.place,
  );
  // A march that came to nothing, to a place that held without it, changed nothing.
  if (
    !fights &&
    !(isLost && (arrival ?? order.cause.reason === 'command') && quill.isNew('vain relief'))
  )
    return undefined;
  const lostAt = thread.entries.findIndex(
    (other) => other.type === 'place-lost' && other.subject === thread.place,
  );
  // Its coming too late is told when it comes.
  if (isLost && thread.entries.indexOf(entry) > lostAt && arrival) return undefined;
  const names = quill.names.at(entry);
  const [who, when, place] = [names.ofBody(subject), quill.when(turn), names.of(thread.place)];
  if (!quill.isNew('relief')) return `${who} set out for it too, ${when}`;
  const { message, sentOn } = order.cause;
  if (isMine(order))
    return sentOn !== undefined && sentOn < turn
      ? `I ordered ${who} to ${place} on ${quill.date(sentOn)}, but the ${names.labels.courier} took ${turn - sentOn === 1 ? 'a day' : counted(turn - sentOn, 'day')} to deliver it`
      : quill.pick(
          'sent',
          `${when} I sent ${who} to save ${place}`,
          `my answer, ${when}, was to send ${who}`,
        );
  const age = turn - (message?.day ?? turn);
  if (age > 1)
    return quill.pick(
      'stale',
      `the news was ${counted(age, 'day')} old when ${who} marched on it, ${when}`,
      `${who} set out ${when}, on word that was ${counted(age, 'day')} stale`,
    );
  return quill.pick(
    'relief',
    `${who} started for ${place} ${when}`,
    `${when} ${who} marched to the rescue`,
    `help set out ${when}, in the shape of ${who}`,
  );
}

function tellLoss(quill: Quill, thread: Thread, entry: EntryOf<'place-lost'>): string {
  const place = quill.names.of(entry.subject);
  if (entry.status === 'abandoned')
    return quill.pick(
      'abandoned',
      `the alarm alone had been enough to empty ${place}`,
      `the people of ${place} had not waited to see, and had abandoned their homes`,
    );
  if (fightsOf(thread).every(({ turn }) => turn !== entry.turn))
    return `${place} was burned ${quill.when(entry.turn)}`;
  const isSettlement = (id: string | null): boolean =>
    placeById(quill.names.state, id)?.kind === 'settlement';
  const nth =
    1 +
    quill
      .before(entry)
      .filter(({ type, subject }) => type === 'place-lost' && isSettlement(subject)).length;
  const tally = isSettlement(entry.subject)
    ? quill.pick(
        'tally',
        `, the ${ORDINALS[nth - 1] ?? ordinal(nth)} ${quill.names.labels.settlement} to go`,
        '',
      )
    : '';
  return (
    quill.pick(
      'burned',
      `${place} was burned`,
      `that was the end of ${place}`,
      `by nightfall ${place} was ashes`,
      `${place} went up in flames`,
      `the victors put the torch to ${place}`,
    ) + tally
  );
}

export function beatOf(
  quill: Quill,
  thread: Thread,
  entry: CampaignEntry,
  { isShort }: Manner,
): string | undefined | false {
  const names = quill.names.at(entry);
  const who = names.of(entry.subject);
  const isLost = thread.entries.some(
    (other) => other.type === 'place-lost' && other.subject === thread.place,
  );
  const isInTime = entry.turn <= (thread.decidedOn ?? Infinity);
  switch (entry.type) {
    case 'ordered':
      if (entry.order.kind === 'raid')
        return (
          (fightsOf(thread).length === 0
            ? quill.isNew('rising')
            : fightsOf(thread).some(({ nations }) =>
                nations.bodies.includes(entry.subject ?? ''),
              )) &&
          [
            tellRising(quill, entry),
            ...(quill.isNew('recalled')
              ? [recall(quill, entry) ?? []].flat().map(capitalised)
              : []),
          ].join('. ')
        );
      if (entry.order.kind !== 'attack') return tellRelief(quill, thread, entry);
      return (
        (thread.entries[0] === entry ||
          fightsOf(thread).some(({ crown }) => crown.bodies.includes(entry.subject ?? ''))) &&
        tellExpedition(quill, entry)
      );
    case 'besieged':
      if (
        entry.assaultOn === entry.turn ||
        !quill.isNew('siege') ||
        (isShort && thread.entries[0] !== entry)
      )
        return undefined;
      return thread.entries[0] === entry
        ? `${names.of(entry.by)} appeared before ${who} ${quill.when(entry.turn)}`
        : quill.pick(
            'siege',
            `the ${names.labels.warriors} had it surrounded`,
            'the siege began',
            `${who} was cut off`,
          ) + ` ${quill.when(entry.turn)}`;
    case 'courier-met':
      return (
        isInTime &&
        quill.isNew('caught') &&
        quill.pick(
          'caught',
          `${an(names.labels.courier)} rode for ${names.ofCommander(entry.to)}, and was caught on the way`,
          `the ${names.labels.courier} to ${names.ofCommander(entry.to)} never got through`,
          `${names.ofCommander(entry.to)} might have been told, but the ${names.labels.courier} was taken`,
        )
      );
    case 'disregarded':
      if (!isLost || !isInTime || !quill.isNew('doubted')) return undefined;
      return entry.why === 'drunk'
        ? `word reached ${who}, who was too drunk to take it in`
        : quill.pick(
            'rumour',
            `word reached ${names.ofCommander(entry.subject)}, who took it for a rumour`,
            `${names.ofCommander(entry.subject)} was told, and did not believe it`,
          );
    case 'moved': {
      const late = entry.turn - (thread.decidedOn ?? Infinity);
      const isAfter =
        thread.entries.findIndex(
          (other) => other.type === 'place-lost' && other.subject === thread.place,
        ) < thread.entries.indexOf(entry);
      if (!isLost || !isAfter || late < 0 || !quill.isNew('too late')) return undefined;
      const by = late === 0 ? 'hours' : late === 1 ? 'a day' : counted(late, 'day');
      return quill.pick(
        'late',
        `${names.ofBody(entry.subject)} came up ${by} too late`,
        `${names.ofBody(entry.subject)} reached the ruins ${by} after`,
      );
    }
    case 'place-lost':
      return tellLoss(quill, thread, entry);
    case 'out-of-war':
      return entry.scores
        ? quill.pick(
            'out',
            `after that ${names.ofPeople(entry.subject)} could raise no new party`,
            `${names.ofPeople(entry.subject)} would not rise again that season`,
          )
        : `${names.ofPeople(entry.subject)} had never risen, and nothing was gained by breaking them`;
    case 'outrage':
      return (
        entry.wasWronged &&
        `its people had not been at war, and every ${names.labels.tribe} took note`
      );
    case 'commander-fell':
      return `${entry.name} was ${entry.fate ?? 'killed'}, and ${entry.successor.replace(/^A /, 'a ')} took over`;
    case 'found-empty':
      return quill.isNew('empty') && `${quill.when(entry.turn)} ${who} found it empty`;
    default:
      return undefined;
  }
}
