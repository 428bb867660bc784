import { type Modifier, type Occasion, rollUnder, type Step } from '../../../engine';
import type { Man } from '../model/pieces';
import { ABILITIES, type Ability } from '../model/sheet';
import type { Flight } from '../model/state';
import { trial, type TrialId } from '../model/trials';
import { type Placed, placeOf } from './lookup';

// Rule book: The men.

export function inPassing(state: Flight, piece: Placed): Occasion {
  return { isRoutine: true, ...placeOf(state, piece) };
}

/** A roll stops play only if one of the two is a man whom the player steers. */
export function occasion(state: Flight, piece: Placed, other?: string | null): Occasion {
  const isForPlayer = state.men.some(
    ({ id, isSteered }) => isSteered && (id === piece.id || id === other),
  );
  const asked = { isRoutine: !isForPlayer, ...placeOf(state, piece) };
  return other ? { about: other, ...asked } : asked;
}

export function ability(man: Man, id: Ability): Modifier {
  return { name: ABILITIES[id].name, value: man.sheet[id] };
}

export function* passes(id: TrialId, parts: Modifier[], asked: Occasion): Step<boolean> {
  return (yield* rollUnder(trial(id), parts, asked)).isUnder;
}
