import { listed } from '../../../engine';
import { locationOf, LOCATIONS, placeName } from '../model/chart';
import type { Party } from '../model/events';
import { monthOf } from '../model/figures';
import { KINDS, UNIT_NAMES, type Units } from '../model/units';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

export function dateOf(turn: number): string {
  return `${MONTHS[monthOf(turn) - 1]} ${1776 + Math.floor((turn + 2) / 12)}`;
}

export function unitsInWords(units: Units): string {
  const kinds = KINDS.filter((kind) => units[kind]);
  return (
    listed(kinds.map((kind) => `${units[kind]} ${UNIT_NAMES[kind][units[kind] === 1 ? 0 : 1]}`)) ||
    'nothing'
  );
}

/** "at Boston", "near Boston", "in New England 15". */
export function whereIs({ at, isInField }: Party): string {
  return `${LOCATIONS.includes(at) ? 'in' : isInField ? 'near' : 'at'} ${placeName(at)}`;
}

export function forceName(party: Party): string {
  if (party.role === 'army') return `the ${placeName(locationOf(party.at).area)} army`;
  return `the ${party.role === 'british' ? 'British force' : party.role} ${whereIs(party)}`;
}
