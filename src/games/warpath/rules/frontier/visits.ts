import type { Force, Place } from '../../model/pieces';
import type { Campaign } from '../../model/state';

// Rule book: Territories; Settlements.

export function wasTestedLately(state: Campaign, column: Force, place: Place): boolean {
  const { territoryDays, settlementDays } = state.scenario.figures;
  const days = place.kind === 'village' ? territoryDays : settlementDays;
  return column.visits.some((visit) => visit.place === place.id && state.turn - visit.day < days);
}

export function noteVisit(state: Campaign, column: Force, place: Place): void {
  const others = column.visits.filter((visit) => visit.place !== place.id);
  column.visits = [...others, { place: place.id, day: state.turn }];
}
