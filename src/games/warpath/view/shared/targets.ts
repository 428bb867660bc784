import { capitalised } from '../../../../engine';
import { type Aiming, startAiming } from '../../../../store/interface/aiming';
import { showRefusal, withdrawRefusal } from '../../../../store/interface/notices';
import { pause } from '../../../../store/play/pace';
import { type Body, isPlace, type Names } from '../..';

export function standingBodies({ state }: Names): Body[] {
  return [...state.forces, ...state.places].filter(
    (body) => !isPlace(body) || body.status === 'standing',
  );
}

export function choicesOf(names: Names, bodies: readonly Body[]): Aiming['choices'] {
  return bodies.map(({ id, square }) => ({ id, square, name: capitalised(names.ofBody(id)) }));
}

/** A `fault` that no target would mend is told at once, and not after the player has picked one. */
export function aim(aiming: Aiming, fault?: string): void {
  withdrawRefusal();
  if (fault !== undefined) return showRefusal(fault);
  pause();
  startAiming(aiming);
}
