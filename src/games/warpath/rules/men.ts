import { shareOut } from '../../../battle/shares';
import { sumOf } from '../../../engine/sums';
import type { Band, Body, Force, Side } from '../pieces';
import type { Campaign } from '../state';
import { menIn, sideOf } from './lookup';

// Rule book: The frontier.

/** Men on their way from one body to another. */
export interface Draft {
  strength: number;
  bands: Band[];
}

/** Takes men from a body, from each of its bands by size. */
export function takeMen(body: Body, strength: number): Draft {
  const shares = shareOut(
    strength,
    body.bands.map((band) => band.strength),
  );
  const bands = body.bands.map(({ tribe }, index) => ({ tribe, strength: shares[index] ?? 0 }));
  return takeDraft(body, { strength, bands: bands.filter((band) => band.strength > 0) });
}

export function takeBand(body: Body, band: Band): Draft {
  return takeDraft(body, { strength: band.strength, bands: [{ ...band }] });
}

function takeDraft(body: Body, draft: Draft): Draft {
  body.strength -= draft.strength;
  for (const band of body.bands) {
    band.strength -= draft.bands.find((taken) => taken.tribe === band.tribe)?.strength ?? 0;
  }
  body.bands = body.bands.filter((band) => band.strength > 0);
  return draft;
}

export function addMen(body: Body, draft: Draft): void {
  body.strength += draft.strength;
  for (const band of draft.bands) {
    const kin = body.bands.find((own) => own.tribe === band.tribe);
    if (kin) kin.strength += band.strength;
    else body.bands.push({ ...band });
  }
}

export function lossesToReplace({ fullStrength, strength }: Force): number {
  return Math.max(0, fullStrength - strength);
}

/** Recruits and replacements are new men, and weaken no garrison. Gives back how many. */
export function enlist(state: Campaign, column: Force, men: number): number {
  column.strength += men;
  state.ledger.crown.arrived += men;
  return men;
}

export function menOnMap(state: Pick<Campaign, 'places' | 'forces'>, side: Side): number {
  const own = [...state.places, ...state.forces].filter((body) => sideOf(body) === side);
  return sumOf(own, menIn);
}
