import { sum } from '../../../engine';
import type { Army } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { extendLine } from './armies';
import {
  areAtWar,
  atTown,
  capitalOf,
  countryOf,
  enemiesAt,
  isAfar,
  isCapital,
  standingAt,
  townOf,
} from './lookup';
import { wayFor } from './roads';

// Rule book: Capitals and supply.

/** An army with no support spares at most one man in this many for a garrison. */
const SPARED = 10;

/** Support is shared among the towns still to be taken on the way to the capital. */
function garrisonFrom(state: World, army: Army): number {
  const { owner } = townOf(state, army.town);
  if (army.support === 0 || owner === army.country) {
    const men = Math.min(state.scenario.figures.garrison, Math.floor(army.men / SPARED));
    army.men -= men;
    return men;
  }
  const capital = capitalOf(state, owner).id;
  const men = Math.ceil(
    army.support / (wayFor(state, army, ({ id }) => id === capital, 'invade')?.length || 1),
  );
  army.support -= men;
  return men;
}

export function occupy(
  { state, record, next }: RuleContext,
  { town: id, country }: TaskOf<'occupy'>,
): void {
  const town = townOf(state, id);
  const armies = standingAt(state, id).filter((army) => army.country === country);
  const [largest] = armies.toSorted((a, b) => b.men - a.men);
  if (!largest) return;
  // A country with two wars may have found both its enemies here.
  if (!isCapital(state, town) && enemiesAt(state, id, country).length > 0)
    return next(
      { step: 'fight', town: id, attacker: country, isStorm: false },
      { step: 'occupy', town: id, country },
    );
  if (!areAtWar(state, country, town.holder)) return;
  const told = {
    ...atTown(state, largest.id, id),
    isAfar: isAfar(state, country, town.holder),
    town: id,
  };
  if (isCapital(state, town)) {
    if (town.besiegedOn === null)
      record({ type: 'besieged', ...told, moves: state.scenario.figures.siege });
    town.besiegedOn ??= state.turn;
    return;
  }
  const isRetaken = town.owner === country;
  if (town.garrison > 0)
    record({
      type: 'destroyed',
      ...atTown(state, id, id),
      isAfar: told.isAfar,
      men: town.garrison,
    });
  countryOf(state, town.holder).lost += town.garrison;
  town.holder = country;
  if (!isRetaken) for (const army of armies) extendLine(army);
  town.retakenOn = isRetaken ? state.turn : null;
  town.garrison = sum(
    armies
      .filter((army) => army === largest || army.support > 0)
      .map((army) => garrisonFrom(state, army)),
  );
  record({ type: 'taken', ...told, garrison: town.garrison, isRetaken });
}
