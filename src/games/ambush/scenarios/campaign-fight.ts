import { MOST_FIGURES, type Skirmish, type Skirmishing } from '../../../battle';
import { Random, Refusal, usualRuleSet } from '../../../engine';
import type { Terrain } from '../../../terrain';
import { type Scenario, USUAL } from '../model/scenario';
import type { Ambush } from '../model/state';
import { lostOf } from '../rules/lookup';
import { type Country, layOut } from './layout';
import { COPSES, FOREST } from './rangers';

const GROUND: Record<Terrain, { scenery: Country['scenery']; objective: string }> = {
  forest: { scenery: FOREST, objective: 'the clearing' },
  rough: { scenery: { rocks: 8, tree: 4, bush: 7, log: 3, slope: 3 }, objective: 'the pass' },
  clear: { scenery: { tree: 4, bush: 6, log: 2, wall: 3, grass: 6 }, objective: 'the camp' },
  lake: { scenery: { tree: 7, bush: 5, log: 3, rocks: 2, marsh: 4 }, objective: 'the landing' },
};

const COPSES_IN: Record<Terrain, number> = { forest: COPSES, rough: 2, clear: 1, lake: 4 };

/** As a name in a scenario is limited. */
const LONGEST_NAME = 200;
/** A campaign's fight has the whole day, and its troops are not picked rangers. */
const CAMPAIGN_FIGURES = { daylight: 30, aim: 0, steadiness: 35 };

function scenarioFor(skirmish: Skirmish, seed: string): Scenario {
  const [advancing, hidden] = [skirmish.advancing, skirmish.hidden].map((side) => {
    const { name, figures, hasCannon } = side;
    if (!Number.isInteger(figures) || figures < 1 || figures > MOST_FIGURES) {
      throw new Refusal(`A side has 1 to ${MOST_FIGURES} figures, and ${name} has ${figures}.`);
    }
    return { name: name.slice(0, LONGEST_NAME), figures, hasCannon };
  }) as [Skirmish['advancing'], Skirmish['hidden']];
  const { scenery, objective } = GROUND[skirmish.terrain];
  const rules = usualRuleSet(USUAL);
  const table = layOut(Random.fromSeed(`fight ${seed}`), {
    title: skirmish.title,
    scenery,
    copses: COPSES_IN[skirmish.terrain],
    hasTrack: skirmish.hasRoad,
    hasRiver: skirmish.hasRiver,
    hasLake: skirmish.terrain === 'lake',
    objective: skirmish.village?.slice(0, LONGEST_NAME) ?? objective,
    isVillage: skirmish.village !== null,
    figures: advancing.figures,
  });
  return {
    ...table,
    way: 'screen',
    advancing: { ...advancing, roll: [] },
    hidden,
    ...rules,
    figures: { ...rules.figures, ...CAMPAIGN_FIGURES },
  };
}

export const skirmishing: Skirmishing<Ambush, Scenario> = {
  scenarioFor,
  resultOf: (state) => ({
    winner: state.result === 'advancing' || state.result === 'hidden' ? state.result : null,
    lost: { advancing: lostOf(state), hidden: state.hidden.fallen },
  }),
};
