import type { Backdrop } from '../../contracts/backdrop';
import { memoize } from '../../engine';

const MOST_KEPT = 4;

/**
 * Gives the same backdrop for as long as a scenario would look the same, so that an undo or a change
 * of house rule redraws nothing.
 */
export function cachedBackdrop<Scenario extends object, Sheet>(
  sheetOf: (scenario: Scenario) => Sheet,
  backdropOf: (sheet: Sheet) => Backdrop,
): (scenario: Scenario) => Backdrop {
  const byContent = new Map<string, Backdrop>();
  return memoize((scenario: Scenario) => {
    const content = JSON.stringify(sheetOf(scenario));
    // From a copy, since history patches a scenario in place.
    const backdrop = byContent.get(content) ?? backdropOf(JSON.parse(content) as Sheet);
    byContent.set(content, backdrop);
    for (const old of [...byContent.keys()].slice(0, -MOST_KEPT)) byContent.delete(old);
    return backdrop;
  });
}
