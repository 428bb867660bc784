import { capitalised, counted, sentence } from '../../../engine/phrases';
import type { EntryOf, Result } from '../events';
import { tracksOf } from '../rules/victory';
import type { Campaign } from '../state';
import { dateOf } from './calendar';

export function headlineOf({ scenario }: Campaign, result: Result): string {
  return result === 'draw' ? 'A drawn campaign' : `Victory for ${scenario.labels[result]}`;
}

export function groundsOf(state: Campaign, { why }: EntryOf<'end'>): string[] {
  const { settlements, tribes } = tracksOf(state);
  const { labels } = state.scenario;
  const grounds = {
    settlements: `at least ${counted(settlements.needed, labels.settlement)} burned or abandoned`,
    forts: `every ${labels.fort} fallen`,
    tribes: `at least ${counted(tribes.needed, 'tribe')} risen and put out of the war`,
    winter: 'winter come, with neither side beaten',
    limit: 'the longest campaign that can be kept played out',
  };
  return why.map((reason) => sentence(`the day ends with ${grounds[reason]}`));
}

export function summarise(state: Campaign): string[] {
  const { scenario, places, forces, couriers, turn, result } = state;
  const { settlements, tribes } = tracksOf(state);
  const held = (['village', 'settlement', 'fort'] as const).map((kind) => {
    const all = places.filter((place) => place.kind === kind);
    const standing = all.filter((place) => place.status === 'standing');
    return `${standing.length} of ${all.length} ${scenario.labels[kind]}s`;
  });
  return [
    `Map: ${scenario.ground.width} x ${scenario.ground.height} squares`,
    turn === 0 ? 'Not yet begun' : `Day ${turn}, ${dateOf(scenario, turn)}, ${state.phase} phase`,
    `Standing: ${held.join(', ')}`,
    `In the field: ${counted(forces.length, 'force')}, ${counted(couriers.length, scenario.labels.courier)}`,
    `${capitalised(scenario.labels.nations)}: ${settlements.score} of ${settlements.needed} ${scenario.labels.settlement}s needed`,
    `${capitalised(scenario.labels.crown)}: ${tribes.score} of ${tribes.needed} tribes needed`,
    ...(result ? [headlineOf(state, result)] : []),
  ];
}
