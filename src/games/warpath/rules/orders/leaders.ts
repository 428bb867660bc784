import { ordinal } from '../../../../engine';
import type { Place } from '../../model/pieces';
import type { Campaign } from '../../model/state';
import { isFogged } from '../fog/sight';

// Rule book: Units and leaders.

function namesInUse({ places, forces, absent = [] }: Campaign): Set<string> {
  return new Set([
    ...[...places, ...forces].map(({ commander }) => commander),
    ...absent.map(({ name }) => name),
  ]);
}

/** In the fog the list is entered by the day, or a name would tell how many had been appointed before. */
export function nextOfficer(state: Campaign): string {
  const { scenario, issued, turn } = state;
  const { officers } = scenario;
  const first = (isFogged(state) ? turn : issued.officers++) % officers.length;
  const serving = namesInUse(state);
  // A column is named for its commander, so a list that has run out is gone through again, numbered.
  for (let round = 1; ; round++) {
    for (let step = 0; step < officers.length; step++) {
      const plain = officers[(first + step) % officers.length] ?? '';
      const name = round === 1 ? plain : `${plain.slice(0, 190)} (${ordinal(round)})`;
      if (!serving.has(name)) return name;
    }
  }
}

/** The first of a village's other leaders who has no command, if it has any. */
export function spareLeader(state: Campaign, village: Place | undefined): string | undefined {
  const leaders = state.scenario.places.find(({ id }) => id === village?.id)?.leaders;
  if (!leaders) return undefined;
  const serving = namesInUse(state);
  return leaders.find((name) => !serving.has(name) && name !== village?.deputy);
}

/** Who leads a village's next party: its war captain, unless he is out already. */
export function captainOf(state: Campaign, village: Place): string {
  const isOut = state.forces.some(({ commander }) => commander === village.deputy);
  return (isOut && spareLeader(state, village)) || village.deputy;
}
