import { counted } from '../../../engine';
import type { Result } from '../model/events';
import type { World } from '../model/state';
import { countryOf, menOf, standingCountries, townsOf } from '../rules/lookup';
import { figure, nameOf } from './names';

export function headlineOf(state: World, result: Result): string {
  const { player, continent, years } = state.scenario;
  const { name, fellTo } = countryOf(state, player);
  return {
    conquest: `${name} is master of ${continent.name}`,
    survived: `${name} still stands after ${counted(years, 'year')}`,
    fallen: `${name} has fallen to ${nameOf(state, fellTo)}`,
  }[result];
}

export function summarise(state: World): string[] {
  return [
    ...standingCountries(state).map(
      ({ id, name }) =>
        `${name}${id === state.scenario.player ? ' (yours)' : ''}: ${counted(townsOf(state, id).length, 'town')}, ${figure(menOf(state, id))} men.`,
    ),
    ...state.wars.map(
      ({ attacker, defender }) =>
        `${nameOf(state, attacker)} is invading ${nameOf(state, defender)}.`,
    ),
    ...(state.result ? [`${headlineOf(state, state.result)}.`] : []),
  ];
}
