import { USUAL_TABLETOP } from '../../../battle';
import { firstDice, type Opening } from '../../../engine';
import type { WarsEvent } from '../model/events';
import { LEVELS } from '../model/figures';
import type { Relation } from '../model/pieces';
import type { Scenario } from '../model/scenario';
import type { World } from '../model/state';
import { fullGarrison, sendToDepot } from './armies';
import { menOf, townsOf } from './lookup';

export function startWorld(scenario: Scenario, seed: string): Opening<World, WarsEvent> {
  const { countries, towns } = scenario.continent;
  const state: World = {
    turn: 0,
    dice: firstDice(seed),
    phase: 'diplomacy',
    queue: [{ step: 'first-levels' }, { step: 'move' }],
    result: null,
    scenario,
    countries: countries.map(({ id, name }) => ({
      id,
      name,
      raised: 0,
      lost: 0,
      disbanded: 0,
      fellTo: null,
    })),
    towns: towns.map(({ id, country }) => ({
      id,
      owner: country,
      holder: country,
      garrison: 0,
      retakenOn: null,
      besiegedOn: null,
    })),
    armies: [],
    armyList: [],
    relations: countries.flatMap((a, index) =>
      countries
        .slice(index + 1)
        .map((b): Relation => ({ between: [a.id, b.id], level: LEVELS.neutral, past: '' })),
    ),
    plots: [],
    wars: [],
    isCouncilDue: true,
    isDelegated: false,
    tabletop: { ...USUAL_TABLETOP, above: 5000, ratio: 100 },
  };
  for (const town of state.towns) town.garrison = fullGarrison(state, town);
  for (const country of state.countries) {
    sendToDepot(state, country.id, townsOf(state, country.id).length * scenario.figures.menPerTown);
    country.raised = menOf(state, country.id);
  }
  return { state, journal: [] };
}
