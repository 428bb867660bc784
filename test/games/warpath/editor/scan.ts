import jpeg from 'jpeg-js';
import { Random } from '../../../../src/engine';
import {
  extentOfGrid,
  gridReference,
  middleOf,
  onPicture,
  squareNearest,
  squaresOf,
} from '../../../../src/terrain';

const COLOURS = {
  clear: [232, 222, 184],
  forest: [176, 198, 140],
  rough: [208, 180, 136],
  lake: [156, 190, 210],
};
/** Three by five, a row to each figure in octal. */
const FIGURES = [
  '75557',
  '26227',
  '71747',
  '71717',
  '55711',
  '74717',
  '74757',
  '71111',
  '75757',
  '75717',
];

/** A scan of a printed map: textured ground, ruled lines, printed numbers, uneven light, noise and JPEG damage. */
export function scanOf(
  grid,
  { seed = '1', turn = 0, stretch = 1, square = 46, quality = 45, isRuled = true } = {},
) {
  const random = Random.fromSeed(seed);
  const terrain = squaresOf(grid).map(
    () =>
      ['clear', 'clear', 'clear', 'forest', 'forest', 'rough', 'rough', 'lake'][
        random.between(0, 7)
      ],
  );
  const fit = { left: 90, top: 80, square, turn, stretch };
  const extent = extentOfGrid(grid);
  const [width, height] = [
    Math.round(extent.width * square + 180),
    Math.round(extent.height * square * stretch + 160),
  ];
  const cells = squaresOf(grid).map((cell) => ({
    middle: middleOf(grid, cell),
    name: gridReference(grid, cell),
  }));
  const sides = (grid.hex ? [0, 60, 120] : [0, 90])
    .map((angle) => ((angle + (grid.hex?.top === 'flat' ? 30 : 0)) * Math.PI) / 180)
    .map((angle) => ({ x: Math.cos(angle), y: Math.sin(angle) }));
  const unturned = { left: 0, top: 0, square: 1 / square, turn: -turn };
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let index = 0; index < width * height; index++) {
    const [across, down] = [index % width, Math.floor(index / width)];
    const upright = onPicture(unturned, { x: across - fit.left, y: down - fit.top });
    const at = { x: upright.x, y: upright.y / stretch };
    const cell = squareNearest(grid, at);
    const { middle, name } = cells[cell];
    const [x, y] = [at.x - middle.x, at.y - middle.y];
    let out = 0;
    for (const side of sides) out = Math.max(out, Math.abs(x * side.x + y * side.y));
    const [column, row] = [Math.floor((x + 0.29) / 0.036), Math.floor((y + 0.38) / 0.036)];
    const isInked =
      row >= 0 &&
      row < 5 &&
      column >= 0 &&
      column % 4 < 3 &&
      (Number(FIGURES[name[Math.floor(column / 4)]]?.[row] ?? 0) >> (2 - (column % 4))) & 1;
    const isTree =
      terrain[cell] === 'forest' && Math.sin(at.x * 27 + cell) * Math.sin(at.y * 23) > 0.55;
    const isHachure =
      terrain[cell] === 'rough' && Math.sin((at.x + at.y) * 31 + 3 * Math.sin(at.y * 7)) > 0.75;
    const colour =
      out > 0.52
        ? [244, 240, 226]
        : (isRuled && out > 0.48) || isInked
          ? [70, 64, 58]
          : isTree
            ? [84, 124, 72]
            : isHachure
              ? [150, 116, 76]
              : COLOURS[terrain[cell]];
    const light = 1 - (0.1 * across) / width + 0.03 * Math.sin(down / 90);
    for (let part = 0; part < 3; part++)
      data[4 * index + part] = colour[part] * light + 36 * (random.fraction() - 0.5);
  }
  const bytes = jpeg.encode({ width, height, data }, quality).data;
  return {
    bytes,
    terrain,
    fit,
    width,
    height,
    raster: { ...jpeg.decode(bytes), share: 1 },
    pixelOf: (cell) => onPicture(fit, middleOf(grid, cell)),
  };
}
