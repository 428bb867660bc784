import { sumOf } from '../../../engine';
import { clamp } from '../../../terrain';
import type { Force, Place, Side } from '../model/pieces';
import type { Campaign } from '../model/state';
import { seenOn } from '../rules/fog/belief';
import { isColumn, menIn } from '../rules/frontier/lookup';
import { menOnMap } from '../rules/frontier/men';
import { sideOf } from '../rules/frontier/sides';

// In the fog, a place and a force that has come out of it were seen on different days.

function countedTwice(state: Campaign, home: Place, forces: Force[]): number {
  const lastSeen = seenOn(home);
  if (lastSeen === undefined || home.status !== 'standing') return 0;
  const isSeenSince = (force: Force): boolean => (seenOn(force) ?? 0) > lastSeen;
  // Those who flee a place are all that is left of it.
  if (forces.some((force) => !force.sortie && !isColumn(force) && isSeenSince(force)))
    return menIn(home);

  const sorties = forces.filter(({ sortie }) => sortie);
  const out = sumOf(sorties, ({ fullStrength }) => fullStrength);
  if (sideOf(home) !== state.seat?.side) {
    const first = state.scenario.places.find(({ id }) => id === home.id)?.strength ?? 0;
    return clamp(home.strength + out - first, 0, out);
  }
  // A sortie is half of its home's men, so an older figure of more than the other half includes it.
  // A settlement may halve itself more than once.
  const left =
    home.kind === 'settlement' ? Math.min(...sorties.map(({ fullStrength }) => fullStrength)) : out;
  const isIncluded = sorties.some(isSeenSince) && home.strength > left + 1;
  return isIncluded ? Math.min(out, home.strength - left) : 0;
}

/** A side's men, each counted once. It goes by the pieces, because a fogged view has no ledger. */
export function headcountOf(state: Campaign, side: Side): number {
  const from = ({ id }: Place): Force[] => state.forces.filter(({ home }) => home === id);
  const twice = sumOf(
    state.places.filter((place) => sideOf(place) === side),
    (place) => countedTwice(state, place, from(place)),
  );
  return menOnMap(state, side) - twice;
}
