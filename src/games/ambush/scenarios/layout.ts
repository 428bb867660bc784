import type { Random } from '../../../engine';
import { type Feature, LANE, onTable, scatter, type SceneryKind } from '../../../skirmish';
import { between, type Box, boxAround, type Point } from '../../../terrain';
import { type Scenario, USUAL } from '../model/scenario';
import { formUp } from '../rules/start';

const SIZE = { width: 72, height: 48 };
/** In inches: how much wider than usual the trees of this old forest spread. */
const CANOPY = 0.8;
const COPSE = [{ kind: 'tree' as const, count: 4 }];
const COPSE_DEPTH = 5;
/** Five directions round a village green, leaving the west open for the track. */
const ROUND_THE_GREEN = [
  { x: -0.6, y: -0.8 },
  { x: 0.6, y: -0.8 },
  { x: 1, y: 0 },
  { x: 0.6, y: 0.8 },
  { x: -0.6, y: 0.8 },
];

export interface Country {
  title: string;
  scenery: Partial<Record<SceneryKind, number>>;
  copses: number;
  hasTrack: boolean;
  hasRiver: boolean;
  hasLake: boolean;
  /** What is advanced on, and whether it has houses. */
  objective: string;
  isVillage: boolean;
  figures: number;
}

/** A line from one point to another that wanders by up to so many inches. */
function winding(random: Random, from: Point, to: Point, inches: number): Point[] {
  const legs = 7;
  return Array.from({ length: legs + 1 }, (_, leg) => {
    const { x, y } = between(from, to, leg / legs);
    const sway = (): number => (leg % legs === 0 ? 0 : inches * (2 * random.fraction() - 1));
    return onTable(SIZE, { x: x + sway(), y: y + sway() });
  });
}

function housesAbout(random: Random, green: Point, radius: number): Feature[] {
  return random.draw(ROUND_THE_GREEN, 3).map(({ x, y }, index) => ({
    id: `building-${index + 1}`,
    kind: 'building',
    radius: 1.3,
    spine: [-1, 1].map((end) =>
      onTable(SIZE, { x: green.x + x * radius - y * end, y: green.y + y * radius + x * end }),
    ),
  }));
}

function waysOver(random: Random, country: Country, start: Point, green: Point): Feature[] {
  const ways: Feature[] = [];
  if (country.hasLake) {
    const y = start.y + green.y > SIZE.height ? 1 : SIZE.height - 1;
    const spine = winding(random, { x: 24, y }, { x: 46, y }, 1.5);
    ways.push({ id: 'lake', kind: 'river', radius: 5, spine });
  }
  if (country.hasRiver) {
    const [source, mouth] = [0, SIZE.height].map((y) => ({ x: random.between(32, 44), y }));
    const spine = winding(random, source ?? start, mouth ?? green, 2);
    ways.push({ id: 'river', kind: 'river', radius: 1.2, spine });
  }
  if (country.hasTrack) {
    const spine = winding(random, { x: 0, y: start.y }, green, 2.5);
    ways.push({ id: 'track', kind: 'track', radius: 0.8, spine });
  }
  return ways;
}

/** Along the north and south edges, so that there are worse routes, and an edge is no safe one. */
function copsesIn(random: Random, count: number): Box[] {
  const plots = [2, 16, 30, 44, 58].flatMap((left) =>
    [0.5, SIZE.height - 0.5 - COPSE_DEPTH].map((top) => ({
      left,
      top,
      right: left + 13.5,
      bottom: top + COPSE_DEPTH,
    })),
  );
  return random.draw(plots, count);
}

function inFullLeaf(piece: Feature): Feature {
  const radius = Math.round(10 * (piece.radius + CANOPY)) / 10;
  return piece.kind === 'tree' ? { ...piece, radius } : piece;
}

/** A table, with the advancing side at its west end and no cover within range of its front rank. */
export function layOut(
  random: Random,
  country: Country,
): Pick<Scenario, 'title' | 'field' | 'start' | 'objective'> {
  const { title, figures } = country;
  const ranks = boxAround(formUp({ x: 0, y: 0 }, figures));
  const start = onTable(SIZE, { x: 1.5 - ranks.left, y: random.between(20, 28) });
  const radius = Math.max(5, Math.round(Math.sqrt(figures) * 0.7));
  const green = { x: SIZE.width - radius - 3, y: random.between(17, 31) };
  const fixed = [
    ...waysOver(random, country, start, green),
    ...(country.isVillage ? housesAbout(random, green, radius) : []),
  ];

  const front = [ranks.top, ranks.bottom].map((y) => ({
    x: start.x + ranks.right,
    y: start.y + y,
  }));
  const clearings: Feature[] = [
    {
      id: 'start',
      kind: 'grass',
      spine: front,
      radius: USUAL.figures.musket.value + 0.3 + CANOPY - LANE,
    },
    { id: 'green', kind: 'grass', spine: [green], radius },
  ];
  const wanted = Object.entries(country.scenery).map(([kind, count]) => ({
    kind: kind as SceneryKind,
    count,
  }));
  const area = { left: start.x, top: 4, right: SIZE.width - 0.5, bottom: SIZE.height - 4 };
  const grown: Feature[] = [];
  const sow = (box: Box, pieces: typeof wanted): void =>
    void grown.push(...scatter(random, box, pieces, [...fixed, ...clearings, ...grown]));
  for (const box of copsesIn(random, country.copses)) sow(box, COPSE);
  sow(area, wanted);
  const scenery = [...fixed, ...grown.map(inFullLeaf)];
  const captions = [{ text: country.objective, at: { x: green.x, y: green.y + radius + 3 } }];
  return {
    title,
    field: { ...SIZE, climate: 'woodland', scenery, captions, title },
    start,
    objective: { name: country.objective, at: green, radius },
  };
}
