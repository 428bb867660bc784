import { capitalised } from '../../../engine/phrases';
import { type Aiming, startAiming } from '../../../store/aiming';
import { pause } from '../../../store/pace';
import type { Body } from '../pieces';
import { isPlace } from '../rules/lookup';
import type { Names } from '../words/names';

export function standingBodies({ state }: Names): Body[] {
  return [...state.forces, ...state.places].filter(
    (body) => !isPlace(body) || body.status === 'standing',
  );
}

export function choicesOf(names: Names, bodies: readonly Body[]): Aiming['choices'] {
  return bodies.map(({ id, square }) => ({ id, square, name: capitalised(names.ofBody(id)) }));
}

export function aim(aiming: Aiming): void {
  pause();
  startAiming(aiming);
}
