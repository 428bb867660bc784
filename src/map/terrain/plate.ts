import { periodFontLoaded } from '../lettering';
import { picturePainter, sheetLoaded, smallPicturePainter } from '../picture';
import type { FarPlate, Plate, Print } from '../print';
import type { Sheet } from '../sheet';
import { engraveCountry } from './country';
import { sketchCountry } from './sketch';

/** Past this many squares, drawing every tree would hold up the page. */
const MOST_ENGRAVED = 900;

export function countryPrint(sheet: Sheet): Print {
  const { ground, picture } = sheet;
  const engrave = async (): Promise<Plate> => {
    await sheetLoaded(sheet);
    return engraveCountry(sheet, picturePainter(sheet));
  };
  const print = { grid: ground, scales: { comfortable: 36, closest: 158 }, engrave };
  const engraveSmall = async (scale: number): Promise<Plate> => {
    await periodFontLoaded();
    return engraveCountry(sheet, await smallPicturePainter(sheet, scale), true);
  };
  if (picture || ground.width * ground.height <= MOST_ENGRAVED) return { ...print, engraveSmall };
  return {
    ...print,
    opensAt: sheet.sites[0],
    sketch: sketchCountry(sheet),
    // Where no worker can be had, the page does the work itself.
    engraveApart: async (signal): Promise<FarPlate | Plate> =>
      import('./workshop').then(({ sendOut }) => sendOut(sheet, signal)).catch(engrave),
  };
}
