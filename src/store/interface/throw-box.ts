import { createStore, type StoreApi } from 'zustand';
import { type Die, messageOf, readThrow, type Reply } from '../../engine';

/** A throw of the player's own dice, typed and not yet used. */
export type ThrowBox = StoreApi<{ typed: string; refusal: string | null }>;

export function createThrowBox(): ThrowBox {
  return createStore(() => ({ typed: '', refusal: null as string | null }));
}

/** The box for the question that waits. Whatever answers that question looks here first. */
export const waitingThrow = createThrowBox();

export function typeThrow(box: ThrowBox, typed: string): void {
  box.setState({ typed, refusal: null });
}

/** If the die cannot show what is typed, there is no reply, and the box says why. */
export function throwIn(box: ThrowBox, die: Die): Reply | undefined {
  try {
    return { by: 'hand', roll: readThrow(die, box.getState().typed) };
  } catch (error) {
    box.setState({ refusal: messageOf(error) });
    return undefined;
  }
}

/** The app's dice are rolled only if the box is empty. */
export function throwOrRoll(box: ThrowBox, die: Die): Reply | undefined {
  return box.getState().typed.trim() === '' ? { by: 'app' } : throwIn(box, die);
}
