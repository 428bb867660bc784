import { paintRose } from '../../../../map/country/compass';
import { scatterFor, type Survey } from '../../../../map/country/survey';
import {
  apart,
  CARMINE,
  fill,
  INK,
  type Painter,
  PAPER,
  type Pen,
  stroke,
  write,
} from '../../../../map/tiles/pen';
import {
  boxAbout,
  distance,
  mapBox,
  middleOf,
  overlaps,
  type Point,
  squaresOf,
  squaresUnder,
  widened,
} from '../../../../terrain';

interface Berth extends Point {
  /** How far it is to the nearest shore or edge. */
  room: number;
}

const SEA_INK = '#35565e';
const SHIPS = 2;

/** What a chart-maker fills the sea with: a rose and its rhumb lines, a name, ships and waves. */
export function seaPainters({
  sheet: { ground },
  regions,
  outlines,
}: Survey): Record<'shore' | 'ornaments', Painter> {
  const squares = squaresOf(ground);
  const land = squares.filter((at) => !regions.lake(at)).map((at) => middleOf(ground, at));
  let open = squares
    .filter(regions.lake)
    .map((square): Berth => {
      const { x, y } = middleOf(ground, square);
      const shore = Math.min(...land.map((point) => distance(point, { x, y }))) - 0.6;
      return { x, y, room: Math.min(shore, x, y, ground.width - x, ground.height - y) };
    })
    .filter(({ room }) => room > 0.9)
    .sort((a, b) => b.room - a.room);
  const take = (clearance: number, suits: (berth: Berth) => boolean): Berth | undefined => {
    const berth = open.find(suits);
    if (berth) open = open.filter((other) => distance(berth, other) > clearance);
    return berth;
  };
  const rose = take(3.8, () => true);
  const name = take(3.4, (at) => {
    const box = boxAbout(at, 6, 2);
    return (
      box.left > 0 && box.right < ground.width && squaresUnder(ground, box).every(regions.lake)
    );
  });
  const calm = open;
  const ships = Array.from({ length: SHIPS }).flatMap(
    () => take(9, ({ room }) => room > 1.4) ?? [],
  );
  const waves = wavesAt(calm.filter((at) => ships.every((ship) => distance(ship, at) > 1.8)));
  const rhumbs = rose ? rhumbsFrom(rose, ground.width + ground.height) : new Path2D();
  const sea = outlines.trace(regions.lake, widened(mapBox(ground), 0.5));

  const ornaments: Painter = ({ pen, view }) => {
    apart(pen, () => {
      pen.clip(sea, 'evenodd');
      stroke(pen, sea, 'rgb(40 78 92 / 0.16)', 0.26);
      stroke(pen, rhumbs, 'rgb(70 96 96 / 0.26)', 0.028);
    });
    stroke(pen, waves, 'rgb(70 110 120 / 0.45)', 0.03);
    if (rose) {
      const radius = Math.min(1.7, rose.room * 0.75);
      paintRose(pen, { x: rose.x, y: rose.y + 0.15 * radius }, radius);
    }
    if (name) {
      const side = name.y < ground.height / 2 ? 'Northern' : 'Southern';
      const hand = { size: 0.66, widest: 5.4, isItalic: true, spacing: 0.08, colour: SEA_INK };
      write(pen, `The ${side} Sea`, name, hand);
    }
    for (const ship of ships) if (overlaps(boxAbout(ship, 3, 3), view)) paintShip(pen, ship);
  };
  // The shore is inked before the water is laid, which leaves the rivers' mouths open.
  return { shore: ({ pen }) => stroke(pen, sea, SEA_INK, 0.14), ornaments };
}

function rhumbsFrom({ x, y, room }: Berth, length: number): Path2D {
  const rhumbs = new Path2D();
  const hub = y + 0.15 * Math.min(1.7, room * 0.75);
  for (let point = 0; point < 32; point++) {
    const bearing = (point * Math.PI) / 16;
    rhumbs.moveTo(x, hub);
    rhumbs.lineTo(x + length * Math.cos(bearing), hub + length * Math.sin(bearing));
  }
  return rhumbs;
}

function wavesAt(berths: readonly Berth[]): Path2D {
  const chance = scatterFor(berths.length);
  const crest = 'q.1 0 .15 -.1q.05 .1 .15 .1';
  const waves = berths
    .filter(() => chance() < 0.25)
    .map(({ x, y }) => `M${x - 0.6 + 0.5 * chance()} ${y - 0.3 + 0.6 * chance()}${crest}${crest}`);
  return new Path2D(waves.join(''));
}

function paintShip(pen: Pen, { x, y }: Point): void {
  const hull = new Path2D(
    'M-.72 .12h.3l.04 .12h.8l.3 -.1q-.08 .3 -.3 .38h-.98q-.12 -.16 -.16 -.4z',
  );
  const rigging = new Path2D('M-.36 .24v-.8M.02 .24v-1.14M.38 .24v-.9M.66 .17l.36 -.17L.38 -.6');
  apart(pen, () => {
    pen.translate(x, y);
    stroke(pen, rigging, INK, 0.028);
    for (const [mast, top, size] of [
      [-0.36, -0.46, 0.26],
      [0.38, -0.56, 0.32],
      [0.02, -0.76, 0.42],
    ] as const) {
      for (const tier of [0, 1]) {
        const breadth = size * (0.7 + 0.25 * tier);
        const sail = new Path2D(
          `M${mast - breadth / 2} ${top + tier * (size + 0.03)}h${breadth}` +
            `q.12 ${size / 2} 0 ${size}h${-breadth}q.1 ${-size / 2} 0 ${-size}z`,
        );
        fill(pen, sail, PAPER);
        stroke(pen, sail, INK, 0.022);
      }
    }
    fill(pen, new Path2D('M.02 -.94l.36 .06l-.36 .08z'), CARMINE);
    fill(pen, hull, '#8a5f36');
    stroke(pen, hull, INK, 0.026);
    stroke(
      pen,
      new Path2D(`M-.9 .56${'q.12 .04 .18 -.06q.06 .1 .18 .06'.repeat(5)}`),
      SEA_INK,
      0.028,
    );
  });
}
