import {
  capitalised,
  counted,
  type Diarist,
  type Post,
  type PostBlock,
  type PostSection,
  type PostWanted,
  sumOf,
  wordsIn,
} from '../../../engine';
import type { CampaignEntry } from '../model/events';
import type { Campaign } from '../model/state';
import type { CampaignCommand } from '../rules/commands';
import { placeById } from '../rules/frontier/lookup';
import { beliefsOf } from '../words/beliefs';
import { dateOf, yearOf } from '../words/calendar';
import { diarist } from '../words/diarist';
import { Names } from '../words/names';
import { ordersOfBattle, type UnitLine } from '../words/order-of-battle';
import { eventsIn } from '../words/records';
import type { Manner } from './beats';
import { blocksOfThread, weightOf } from './episodes';
import { headingOfThread } from './headings';
import { affairsOf, closingOf, elsewhereOf, openingOf, winterOf } from './framing';
import { Quill } from './quill';
import { sceneOf, sceneOn } from './scenes';
import { fightsOf, type Thread, threadsOf } from './threads';

type Wanted = PostWanted<Campaign, CampaignEntry>;

/** For a short post. It is also kept to a share of the chronicle, so that it is short beside that. */
const MOST_WORDS = 950;
const MOST_THREADS = 6;
const SHARE_OF_CHRONICLE = 0.4;

/** The player's own words are not counted, since none of them is ever cut. */
function lengthOf(sections: readonly PostSection[]): number {
  const inBlock = (block: PostBlock): number =>
    block.type === 'paragraph' || block.type === 'heading'
      ? wordsIn(block.text)
      : block.type === 'table'
        ? 12 * (block.rows.length + 2)
        : 0;
  return sumOf(sections, ({ heading, blocks, isOptional }) =>
    isOptional ? 0 : wordsIn(heading ?? '') + 1 + sumOf(blocks, inBlock),
  );
}

/** When a report first told the player of each thing that he did not see. */
function hearingIn(journal: readonly CampaignEntry[]): Manner['heardOn'] {
  const keyOf = ({ type, turn, square }: CampaignEntry): string => `${type} ${turn} ${square}`;
  const reports = journal
    .filter((entry) => entry.type === 'report')
    .filter(({ seat }) => seat === undefined);
  const days = new Map(
    reports
      .toReversed()
      .flatMap(({ entries, turn }) => entries.map((entry) => [keyOf(entry), turn] as const)),
  );
  return (entry) => (entry.unseen ? (days.get(keyOf(entry)) ?? null) : undefined);
}

/** Those that have not fought share a line. */
function rowsOf(units: readonly UnitLine[]): (string | number)[][] {
  const untried = units.filter(({ record }) => record.length === 0);
  const rows = units
    .filter(({ record }) => record.length > 0)
    .toSorted((a, b) => b.record.length - a.record.length || a.name.localeCompare(b.name, 'en'))
    .map(({ name, men, record }) => [
      name,
      men,
      record.length,
      record.filter(({ outcome }) => outcome === 'won').length,
      sumOf(record, ({ lost = 0 }) => lost),
    ]);
  return untried.length > 0
    ? [
        ...rows,
        [
          `${capitalised(counted(untried.length, 'unit'))} not yet engaged`,
          sumOf(untried, ({ men }) => men),
          0,
          0,
          0,
        ],
      ]
    : rows;
}

/** Without the game's own figures, which mean nothing to a reader. */
function gistOf(belief: string): string {
  return belief.replace(/; grievance.*/, '.');
}

function appendices(
  names: Names,
  { view, isShort, hasHindsight, to }: Wanted,
  after: Campaign | undefined,
): PostSection[] {
  const journal = view.journal.slice(0, view.told).filter(({ turn }) => turn <= to);
  const orders = after
    ? ordersOfBattle(new Names(after, view.journal), journal, view.eyes === 'seat')
    : [];
  const rolls = orders
    .filter(({ units }) => units.length > 0)
    .flatMap(({ name, units }): PostBlock[] => [
      { type: 'heading', text: name },
      { type: 'table', heads: ['Unit', 'Men', 'Fights', 'Won', 'Men lost'], rows: rowsOf(units) },
    ]);
  const isRevealed = hasHindsight && view.eyes === 'umpire' && to === view.state.turn;
  const beliefs = (isRevealed ? beliefsOf(names) : []).filter(
    ({ believed, truth }) => gistOf(believed) !== gistOf(truth),
  );
  const mistakes: PostBlock = {
    type: 'table',
    heads: ['At the end', 'I believed', 'In truth'],
    rows: beliefs.map(({ name, believed, truth }) => [
      name,
      gistOf(believed).replace('You did', 'I did'),
      gistOf(truth),
    ]),
  };
  return [
    {
      id: 'beliefs',
      heading: 'What I had wrong',
      blocks: beliefs.length > 0 ? [mistakes] : [],
      isOptional: isShort,
    },
    { id: 'charts', heading: 'The figures', blocks: [{ type: 'charts' }] },
    { id: 'orders', heading: 'The order of battle', blocks: rolls, isOptional: isShort },
  ];
}

function postOf(wanted: Wanted): Post {
  const { view, ends, to, isShort, hasHindsight, lines } = wanted;
  const from = wanted.from <= 1 ? 0 : wanted.from;
  // The fog was lifted from each earlier season when it ended.
  const { wholeJournal } = wanted;
  const lifted = wholeJournal.slice(
    0,
    view.eyes === 'seat'
      ? wholeJournal.findLastIndex(({ type }) => type === 'wintered') + 1
      : view.told,
  );
  const liftedTo = view.eyes === 'seat' ? (lifted.at(-1)?.turn ?? -1) : Infinity;
  const believed = view.journal.slice(0, view.told).filter(({ turn }) => turn > liftedTo);
  const names = new Names(view.state, [...lifted, ...believed]);
  const isFogged = to > liftedTo;
  const heardOn = hearingIn(lifted);
  // A note on a fight stands at the fight, though it was written later.
  const dayOf = (entry: CampaignEntry): number =>
    entry.type === 'note' ? (entry.fightOn ?? entry.turn) : entry.turn;
  const events = [...eventsIn(lifted, false), ...eventsIn(believed, true)]
    .filter((entry) => dayOf(entry) <= to)
    .toSorted((a, b) => dayOf(a) - dayOf(b));
  const recent = events.filter((entry) => dayOf(entry) >= from);
  const woven = threadsOf(names, events);
  const loose = woven.loose.filter((entry) => dayOf(entry) >= from);
  const [before, after] = [
    ends.find(({ turn }) => turn === from - 1),
    ends.find(({ turn }) => turn === to),
  ];
  const manner: Manner = {
    from,
    isShort,
    heardOn: (entry) => (hasHindsight && entry.turn <= liftedTo ? heardOn(entry) : undefined),
  };
  const isPending = ({ decidedOn, entries, place }: Thread): boolean =>
    decidedOn === undefined &&
    entries.some(({ type }) => type === 'besieged') &&
    after?.result === null &&
    Boolean(placeById(after, place)?.siege);
  const ranked = woven.threads
    .map((thread) => ({ thread, weight: weightOf(thread, from) || Number(isPending(thread)) }))
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight);
  const climaxOf = (thread: Thread): number =>
    events.indexOf(
      fightsOf(thread).at(-1) ?? thread.entries.at(-1) ?? (events[0] as CampaignEntry),
    );

  const written = (count: number): PostSection[] => {
    const quill = new Quill(names, events);
    const told = ranked.slice(0, count).map(({ thread }) => thread);
    const opening: PostSection = {
      id: 'opening',
      heading: null,
      blocks: openingOf(quill, before, from),
    };
    const winters = recent.filter(({ type, turn }) => type === 'wintered' && turn < to);
    const asides = [...winters, undefined].map((winter, index) => {
      const [first, last] = [
        Math.max(from, (winters[index - 1]?.turn ?? -1) + 1),
        winter?.turn ?? to,
      ];
      const isOfSeason = ({ turn }: CampaignEntry): boolean => turn >= first && turn <= last;
      const untold = ranked
        .slice(count)
        .map(({ thread }) => thread)
        .filter(({ entries }) => entries.some(isOfSeason));
      return {
        at: winter ? events.indexOf(winter) - 0.5 : Infinity,
        write: (): PostSection => ({
          id: index === 0 ? 'elsewhere' : `elsewhere ${index}`,
          heading:
            winters.length > 0
              ? `Elsewhere in ${yearOf(view.state, Math.max(1, first))}`
              : 'Elsewhere',
          blocks: [
            ...elsewhereOf(quill, untold, first),
            ...affairsOf(quill, loose.filter(isOfSeason), isShort),
          ],
        }),
      };
    });
    const marks = [
      ...asides,
      ...told.map((thread) => ({
        at: climaxOf(thread),
        write: (): PostSection => ({
          id: `thread ${woven.threads.indexOf(thread)}`,
          heading: headingOfThread(quill, thread),
          blocks: [
            ...blocksOfThread(quill, thread, manner),
            { type: 'map', scene: sceneOf(quill, thread) },
          ],
        }),
      })),
      ...loose.flatMap((entry) => {
        const at = events.indexOf(entry);
        if (entry.type === 'note')
          return {
            at,
            write: (): PostSection => ({
              id: `note ${at}`,
              heading: quill.date(entry.turn),
              blocks: [{ type: 'quotation', text: entry.text }],
            }),
          };
        if (entry.type !== 'wintered' || entry.turn === to) return [];
        return {
          at,
          write: (): PostSection => ({
            id: `winter ${at}`,
            heading: `The winter of ${yearOf(view.state, entry.turn)}`,
            blocks: winterOf(
              quill,
              events.slice(0, at).findLast((other) => other.type === 'end'),
              entry,
            ),
          }),
        };
      }),
    ];
    const story = marks.toSorted((a, b) => a.at - b.at).map(({ write }) => write());
    const ending = recent.filter((entry) => entry.type !== 'wintered' || entry.turn < to);
    const map: PostBlock = {
      type: 'map',
      scene: {
        turn: to,
        caption: `The ${names.labels.frontier} on ${dateOf(view.state, Math.max(1, to))}`,
        squares: [],
        marches: [],
        fights: [],
      },
    };
    return [
      opening,
      ...story,

      {
        id: 'closing',
        heading: after?.result ? 'The reckoning' : 'How things stand',
        blocks: [...closingOf(quill, ending, after, isFogged), map],
      },
    ];
  };

  const room = Math.min(MOST_WORDS, SHARE_OF_CHRONICLE * sumOf(lines, ({ text }) => wordsIn(text)));
  // What the player has written or photographed is always told.
  let count = isShort
    ? Math.max(1, ranked.filter(({ weight }) => weight >= 100).length)
    : ranked.length;
  while (
    count <
      Math.min(
        ranked.length,
        MOST_THREADS * (1 + recent.filter(({ type }) => type === 'wintered').length),
      ) &&
    lengthOf(written(count + 1)) <= room
  )
    count++;
  const sections = [...written(count), ...appendices(names, wanted, after)].filter(
    ({ blocks }) => blocks.length > 0,
  );
  const lead = sections.find(
    ({ id }) => ranked[0] && id === `thread ${woven.threads.indexOf(ranked[0].thread)}`,
  )?.heading;
  const { title } = view.state.scenario;
  const isWhole = from === 0 && after?.result;
  const years = [
    ...new Set([yearOf(view.state, Math.max(1, from)), yearOf(view.state, Math.max(1, to))]),
  ].join(' to ');
  return {
    title:
      isWhole || !lead ? (/\d/.test(title) ? title : `${title}, ${years}`) : `${title}: ${lead}`,
    subtitle: [
      ...new Set([dateOf(view.state, Math.max(1, from)), dateOf(view.state, Math.max(1, to))]),
    ].join(' to '),
    sections,
  };
}

const posted: Diarist<Campaign>['posted'] = {
  in: (state) => state.posted ?? 0,
  on: (day): CampaignCommand => ({
    type: 'by-rule',
    rule: ({ state }) => void (state.posted = day),
  }),
};

export const storyteller: Diarist<Campaign, CampaignEntry> = {
  ...diarist,
  postOf,
  sceneOn,
  posted,
};
