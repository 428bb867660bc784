import { type Box, overlaps } from '../geometry';
import { picturePainter } from '../picture';
import { paperBox, type Sheet } from '../sheet';
import { borderPainter, gridPainter, mapBox } from './border';
import { cartouchePainter } from './cartouche';
import { Draft } from './draft';
import { fieldPainter } from './fields';
import { paperPainter } from './paper';
import { apart, boxPath, fill, newPen, PAPER } from './pen';
import { roadPainter } from './roads';
import { sceneryPainter } from './scenery';
import { territoryPainters } from './territories';
import { washPainter } from './washes';
import { waterPainter } from './water';

/** Prints part of a sheet at `scale` pixels a square. The box is in whole pixels at that scale. */
export type Plate = (pixels: Box, scale: number) => HTMLCanvasElement;

export function engrave(sheet: Sheet): Plate {
  const { ground } = sheet;
  const draft = new Draft(sheet);
  // These three claim their ground in this order, and the scenery takes what is left.
  const territories = territoryPainters(draft);
  const cartouche = cartouchePainter(draft);
  const fields = fieldPainter(draft);
  const picture = picturePainter(sheet);
  const country = picture
    ? [picture, territories.tints, gridPainter(ground), territories.borders]
    : [
        washPainter(draft),
        territories.tints,
        fields,
        gridPainter(ground),
        waterPainter(draft),
        sceneryPainter(draft),
        territories.borders,
      ];
  const overAll = [
    borderPainter(sheet),
    ...(picture ? [] : [roadPainter(draft)]),
    territories.names,
    cartouche,
    paperPainter(ground),
  ];

  return ({ left, top, right, bottom }, scale) => {
    const pen = newPen(right - left, bottom - top);
    const view = {
      left: left / scale,
      top: top / scale,
      right: right / scale,
      bottom: bottom / scale,
    };
    const patch = { pen, view, scale };
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    const paper = boxPath(onWholePixels(paperBox(ground), scale));
    pen.clip(paper);
    fill(pen, paper, PAPER);
    apart(pen, () => {
      pen.clip(boxPath(mapBox(ground)));
      if (overlaps(view, mapBox(ground))) for (const paint of country) paint(patch);
    });
    for (const paint of overAll) paint(patch);
    return pen.canvas;
  };
}

/** A half-covered pixel at the paper's edge would show darker wherever two tiles lap. */
function onWholePixels({ left, top, right, bottom }: Box, scale: number): Box {
  const snap = (at: number): number => Math.round(at * scale) / scale;
  return { left: snap(left), top: snap(top), right: snap(right), bottom: snap(bottom) };
}
