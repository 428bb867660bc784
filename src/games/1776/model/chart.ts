// The off-board chart: five areas, their locations, and the towns of each.

export const AREAS = [
  'canada',
  'new-england',
  'middle-states',
  'south-central',
  'deep-south',
] as const;
export type Area = (typeof AREAS)[number];

/** A town, its priority if it has one, and the top of its scouting roll. */
type Line = [town: string, priority: number | null, top: number];

export interface Location {
  id: string;
  area: Area;
  /** The least strength that can operate there. */
  level: number;
  towns: Line[];
}

function at(area: Area, level: number, ...towns: Line[]): Location {
  return { id: `${area}-${level}`, area, level, towns };
}

export const CHART: readonly Location[] = [
  at('canada', 10, ['montreal', 1, 2], ['oswego', null, 6], ['trois-rivieres', null, 6]),
  at('canada', 15, ['quebec', 1, 6]),
  at('new-england', 0),
  at('new-england', 5, ['norwich', 1, 4], ['fort-western', null, 6]),
  at('new-england', 10, ['hartford', 1, 2], ['springfield', 2, 6]),
  at('new-england', 15, ['boston', 1, 4], ['newport', 2, 6]),
  at('middle-states', 0),
  at('middle-states', 5, ['fort-stanwix', 1, 3], ['wyoming', 2, 5], ['owego', null, 6]),
  at('middle-states', 10, ['albany', 1, 2], ['ticonderoga', 2, 5], ['unadilla', null, 6]),
  at(
    'middle-states',
    15,
    ['new-york', 1, 1],
    ['philadelphia', 2, 3],
    ['easton', null, 4],
    ['constitution', null, 6],
  ),
  at('south-central', 0),
  at('south-central', 5, ['charlottesville', 1, 4], ['lynchburg', null, 6]),
  at('south-central', 10, ['alexandria', 1, 4], ['york', null, 6]),
  at('south-central', 15, ['norfolk', 1, 1], ['petersburg', 2, 3], ['richmond', 3, 6]),
  at('deep-south', 0),
  at('deep-south', 5, ['ninety-six', 1, 4], ['salisbury', null, 6]),
  at('deep-south', 10, ['camden', 1, 2], ['augusta', 2, 4], ['hillsboro', 3, 6]),
  at('deep-south', 15, ['charleston', 1, 3], ['savannah', 2, 5], ['cross-creek', null, 6]),
];

export const LOCATIONS = CHART.map(({ id }) => id);
export const TOWNS = CHART.flatMap(townsIn);
export const PRIORITY_TOWNS = CHART.flatMap(priorityTownsIn);
/** Ours: where ships go along with a force, unless the player says otherwise. */
export const PORTS = [
  'quebec',
  'boston',
  'newport',
  'new-york',
  'philadelphia',
  'norfolk',
  'charleston',
  'savannah',
];
/** From one location to the next. */
export const RISE = 5;

export function townsIn({ towns }: Location): string[] {
  return towns.map(([town]) => town);
}

/** First priority first. */
export function priorityTownsIn({ towns }: Location): string[] {
  return towns.filter(([, priority]) => priority !== null).map(([town]) => town);
}

const BY_PLACE = new Map(
  CHART.flatMap((location) =>
    [location.id, ...townsIn(location)].map((id) => [id, location] as const),
  ),
);

/** By its own id, or by that of one of its towns. */
export function locationOf(place: string): Location {
  const location = BY_PLACE.get(place);
  if (!location) throw new Error(`The chart has no “${place}”.`);
  return location;
}

export function priorityOf(town: string): number | null {
  return locationOf(town).towns.find(([id]) => id === town)?.[1] ?? null;
}

export function locationsIn(area: Area): Location[] {
  return CHART.filter((location) => location.area === area);
}

const SPELLINGS: Record<string, string> = {
  'trois-rivieres': 'Trois Rivières',
  'ninety-six': 'Ninety-Six',
  'new-england-0': 'Maine',
  'middle-states-0': 'the Adirondack Mountains',
  'south-central-0': 'the Allegheny Mountains',
  'deep-south-0': 'the Blue Ridge Mountains',
};

/** Of a town, a location or an area. */
export function placeName(id: string): string {
  return (
    SPELLINGS[id] ?? id.replaceAll('-', ' ').replaceAll(/\b[a-z]/g, (first) => first.toUpperCase())
  );
}
