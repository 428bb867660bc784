import type { RuleContext } from '../model/state';
import { fullGarrison, sendToDepot } from './armies';
import { armiesOf, standingCountries, strengthOf, townsOf, warsOf } from './lookup';

// Rule book: Marches, battles and the end.

/** A country at peace fills its garrisons, and builds its army back toward full strength. */
export function recruit({ state }: RuleContext): void {
  const { menPerTown, recruits } = state.scenario.figures;
  for (const country of standingCountries(state)) {
    if (warsOf(state, country.id).length > 0) continue;
    const towns = townsOf(state, country.id);
    for (const town of towns) {
      const wanted = Math.max(0, fullGarrison(state, town) - town.garrison);
      town.garrison += wanted;
      country.raised += wanted;
    }
    const full = towns.length * menPerTown;
    const short = Math.max(0, full - strengthOf(armiesOf(state, country.id)));
    const men = Math.min(short, Math.floor((full * recruits) / 100));
    country.raised += men;
    sendToDepot(state, country.id, men);
  }
}
