import { type Modifier, modifiers, totalOf } from '../../../engine';
import type { COLUMNS } from '../model/events';
import { LAST_TURN } from '../model/figures';
import type { Force } from '../model/pieces';
import type { War } from '../model/state';
import { isRegular, lightTroopsIn, minus, strengthOf } from '../model/units';
import { garrisonFrom } from './forces';
import { sharesHex } from './lookup';

// Rule book: Aggression.

type Stack = Pick<Force, 'units' | 'isEntrenched'>;
export type Column = (typeof COLUMNS)[number];

export interface Aggression {
  american: number;
  british: number;
  column: Column;
  modifiers: Modifier[];
  number: number;
  /** British light infantry, dragoons and Native allies. */
  pursuers: number;
}

export const NUMBERS: Record<Column, number> = {
  eliminated: 6,
  strong: 5,
  better: 4,
  even: 3,
  weak: 2,
  evade: 1,
};

/** A ratio between columns rounds down. */
function columnFor(american: number, british: number): Column {
  if (american >= 6 * british) return 'eliminated';
  if (american >= 3 * british) return 'strong';
  if (2 * american >= 3 * british) return 'better';
  if (2 * american >= british) return 'even';
  return 3 * american >= british ? 'weak' : 'evade';
}

export function reckon(
  army: Stack,
  foe: Stack,
  season: { isWinter: boolean; isLastMonth: boolean },
): Aggression {
  const [ours, theirs] = [army.units, foe.units];
  const isCovered = foe.isEntrenched || Boolean(theirs.F);
  const quality = Number(isRegular(ours)) - Number(isRegular(theirs));
  const supplies = (ours.S ?? 0) + 2 * (ours.M ?? 0);
  const applied = modifiers(
    ['December 1780', 3, season.isLastMonth],
    ['American artillery', ours.A ?? 0, isCovered],
    [quality > 0 ? 'regulars against militia' : 'militia against regulars', quality],
    ['entrenched', Number(army.isEntrenched)],
    ['British artillery', -(theirs.A ?? 0), isCovered],
    ['against an entrenchment', -1, foe.isEntrenched],
    [supplies === 0 ? 'no supply' : 'only one supply', -1, supplies < 2],
    ['winter', -2, season.isWinter],
  );
  const [american, british] = [strengthOf(ours), strengthOf(theirs)];
  const column = columnFor(american, british);
  const number = NUMBERS[column] + totalOf(applied);
  return { american, british, column, modifiers: applied, number, pursuers: lightTroopsIn(theirs) };
}

export function aggressionOf({ isWinter, turn }: War, army: Stack, foe: Stack): Aggression {
  return reckon(army, foe, { isWinter, isLastMonth: turn === LAST_TURN });
}

/** To reach a foe, an army leaves its entrenchments, and a garrison in its fort. */
export function aggressionToAttack(state: War, army: Force, foe: Force): Aggression {
  const marching = { units: minus(army.units, garrisonFrom(army)), isEntrenched: false };
  return aggressionOf(state, sharesHex(army, foe) ? army : marching, foe);
}
