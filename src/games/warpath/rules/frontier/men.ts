import { shareOut, sumOf } from '../../../../engine';
import {
  type Band,
  type Body,
  type Force,
  type Place,
  type Side,
  sideSchema,
} from '../../model/pieces';
import type { Account, Campaign } from '../../model/state';
import { isPlace, menIn } from './lookup';
import { sideOf } from './sides';

// Rule book: The frontier.
// The only way that men come, move and go. To all other code, their numbers are read-only.

/** Men on their way from one body to another. */
export interface Detachment {
  strength: number;
  bands: readonly Band[];
}

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

function book({ ledger }: Campaign, side: Side, column: keyof Account, men: number): void {
  const account: Account = ledger[side];
  account[column] += men;
}

/** Takes men from a body, from each of its bands by size. */
export function takeMen(body: Body, strength: number): Detachment {
  if (body.bands.length === 0) return detach(body, { strength, bands: [] });
  const shares = shareOut(
    strength,
    body.bands.map((band) => band.strength),
  );
  const bands = body.bands.map(({ tribe }, index) => ({ tribe, strength: shares[index] ?? 0 }));
  return detach(body, { strength, bands: bands.filter((band) => band.strength > 0) });
}

export function takeBand(body: Body, band: Band): Detachment {
  return detach(body, { strength: band.strength, bands: [{ ...band }] });
}

function detach(body: Writable<Body>, men: Detachment): Detachment {
  body.strength -= men.strength;
  if (body.bands.length === 0) return men;
  body.bands = body.bands
    .map(({ tribe, strength }) => ({
      tribe,
      strength: strength - (men.bands.find((taken) => taken.tribe === tribe)?.strength ?? 0),
    }))
    .filter((band) => band.strength > 0);
  return men;
}

export function addMen(body: Writable<Body>, men: Detachment): void {
  body.strength += men.strength;
  if (men.bands.length === 0) return;
  const bands = body.bands.map((band) => ({ ...band }));
  for (const band of men.bands) {
    const kin = bands.find((own) => own.tribe === band.tribe);
    if (kin) kin.strength += band.strength;
    else bands.push({ ...band });
  }
  body.bands = bands;
}

/** As militia who defend the place, but never sortie. */
export function addRefugees(place: Writable<Place>, men: Detachment): void {
  place.refugees += men.strength;
}

export function takeRefugees(place: Writable<Place>, strength: number): Detachment {
  place.refugees -= strength;
  return { strength, bands: [] };
}

/** Counts all who are on the map at the start. */
export function openLedger(state: Campaign): void {
  for (const side of sideSchema.options) book(state, side, 'mustered', menOnMap(state, side));
}

/** Men who are new to the map, and weaken nobody by coming. Warriors come of a tribe. */
export function newMen(state: Campaign, side: Side, strength: number, tribe = ''): Detachment {
  book(state, side, 'arrived', strength);
  return { strength, bands: side === 'nations' ? [{ tribe, strength }] : [] };
}

/** Men who have left a body, or whose force is no more, leave the map alive. */
export function scatter(state: Campaign, side: Side, men: Detachment): void {
  book(state, side, 'scattered', men.strength);
}

/** Shares a side's losses among its bodies by size, and within a place among the refugees too. */
export function killMen(state: Campaign, side: Side, bodies: Body[], losses: number): void {
  const shares = shareOut(losses, bodies.map(menIn));
  bodies.forEach((body, index) => {
    const takenIn = isPlace(body) ? body.refugees : 0;
    const [own = 0, refugees = 0] = shareOut(shares[index] ?? 0, [body.strength, takenIn]);
    takeMen(body, own);
    if (isPlace(body)) takeRefugees(body, refugees);
  });
  book(state, side, 'fallen', losses);
}

export function lossesToReplace({ fullStrength, strength }: Force): number {
  return Math.max(0, fullStrength - strength);
}

/** Recruits and replacements. Gives back how many. */
export function enlist(state: Campaign, column: Force, men: number): number {
  addMen(column, newMen(state, 'crown', men));
  return men;
}

export function menOnMap(state: Pick<Campaign, 'places' | 'forces'>, side: Side): number {
  const own = [...state.places, ...state.forces].filter((body) => sideOf(body) === side);
  return sumOf(own, menIn);
}
