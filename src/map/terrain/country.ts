import type { Plate } from '../print';
import type { Sheet } from '../sheet';
import { borderPainter, gridPainter } from './border';
import { cartouchePainter } from './cartouche';
import { Draft } from './draft';
import { fieldPainter } from './fields';
import { paperPainter } from './paper';
import type { Painter } from './pen';
import { press } from './press';
import { roadPainter } from './roads';
import { sceneryPainter } from './scenery';
import { territoryPainters } from './territories';
import { washPainter } from './washes';
import { waterPainter } from './water';

/** With a `picture`, the player's own map takes the place of the drawn terrain. */
export function engraveCountry(sheet: Sheet, picture?: Painter, isSmall = false): Plate {
  const { ground } = sheet;
  const draft = new Draft(sheet);
  // These three claim their ground in this order, and the scenery takes what is left.
  const territories = territoryPainters(draft);
  const cartouche = cartouchePainter(draft);
  const fields = fieldPainter(draft);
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
    borderPainter(sheet, isSmall),
    ...(picture ? [] : [roadPainter(draft)]),
    territories.names,
    cartouche,
    paperPainter(ground),
  ];

  return press(ground, country, overAll);
}
