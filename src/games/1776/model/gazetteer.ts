import { type Grid, type Point, type Square, squareAt } from '../../../terrain';

/** A square is a tenth of a degree of latitude, or about seven miles. */
export const GRID: Grid = { width: 154, height: 160 };

const NORTH = 47.5;
const WEST = -83.6;
/** Squares to a degree. Their ratio keeps shapes true at the latitude of Philadelphia. */
export const TO_A_DEGREE = { lat: 10, lon: 7.7 };

/** In squares east and south of the map's north-west corner. */
export function project(lat: number, lon: number): Point {
  return { x: (lon - WEST) * TO_A_DEGREE.lon, y: (NORTH - lat) * TO_A_DEGREE.lat };
}

export interface Site {
  lat: number;
  lon: number;
  square: Square;
}

function site(lat: number, lon: number): Site {
  const { x, y } = project(lat, lon);
  return { lat, lon, square: squareAt(GRID, Math.floor(x), Math.floor(y)) };
}

export const SITES: Record<string, Site> = {
  montreal: site(45.5, -73.56),
  oswego: site(43.46, -76.51),
  'trois-rivieres': site(46.35, -72.55),
  quebec: site(46.81, -71.21),
  norwich: site(41.52, -72.08),
  'fort-western': site(44.32, -69.77),
  hartford: site(41.76, -72.67),
  springfield: site(42.1, -72.59),
  boston: site(42.36, -71.06),
  newport: site(41.49, -71.31),
  'fort-stanwix': site(43.21, -75.46),
  // The valley's settlements, about Forty Fort on the Susquehanna.
  wyoming: site(41.28, -75.87),
  owego: site(42.1, -76.26),
  albany: site(42.65, -73.75),
  ticonderoga: site(43.84, -73.39),
  unadilla: site(42.33, -75.31),
  'new-york': site(40.71, -74.01),
  philadelphia: site(39.95, -75.15),
  easton: site(40.69, -75.21),
  // The fort on the Hudson, opposite West Point.
  constitution: site(41.4, -73.95),
  charlottesville: site(38.03, -78.48),
  lynchburg: site(37.41, -79.14),
  alexandria: site(38.8, -77.04),
  // In Pennsylvania: the chart pairs it with Alexandria, and Yorktown would go with Norfolk.
  york: site(39.96, -76.73),
  norfolk: site(36.85, -76.29),
  petersburg: site(37.23, -77.4),
  richmond: site(37.54, -77.44),
  'ninety-six': site(34.15, -82.02),
  salisbury: site(35.67, -80.47),
  camden: site(34.25, -80.61),
  augusta: site(33.47, -81.97),
  // Hillsborough, North Carolina.
  hillsboro: site(36.08, -79.1),
  charleston: site(32.78, -79.93),
  savannah: site(32.08, -81.09),
  // Now Fayetteville.
  'cross-creek': site(35.05, -78.88),
};

/** The chart lies in the Atlantic: a row for each area, north first, and a column for each number. */
function box(row: number, strength: number): { square: Square } {
  return { square: squareAt(GRID, 85 + (19 * strength) / 5, 66 + 17 * row) };
}

export const BOXES: Record<string, { square: Square }> = {
  'canada-10': box(0, 10),
  'canada-15': box(0, 15),
  'new-england-0': box(1, 0),
  'new-england-5': box(1, 5),
  'new-england-10': box(1, 10),
  'new-england-15': box(1, 15),
  'middle-states-0': box(2, 0),
  'middle-states-5': box(2, 5),
  'middle-states-10': box(2, 10),
  'middle-states-15': box(2, 15),
  'south-central-0': box(3, 0),
  'south-central-5': box(3, 5),
  'south-central-10': box(3, 10),
  'south-central-15': box(3, 15),
  'deep-south-0': box(4, 0),
  'deep-south-5': box(4, 5),
  'deep-south-10': box(4, 10),
  'deep-south-15': box(4, 15),
};

export const SEA: { square: Square } = { square: squareAt(GRID, 54, 153) };
