import { Query, queryOf, usualRuleSet } from '../../../engine';
import { neighboursAtFirst } from '../model/continent';
import { MOST_YEARS } from '../model/figures';
import { type Scenario, USUAL } from '../model/scenario';
import { generateContinent } from './continent';

export interface Plan {
  countries: number;
  /** The player's country, counted from 1. */
  rule: number;
  move: Scenario['move'];
  years: number;
  start: 'war' | 'peace';
}

const USUAL_PLAN: Plan = { countries: 6, rule: 1, move: 'week', years: 10, start: 'war' };

export function readPlan(query: string): Plan {
  const asked = new Query(query);
  const countries = asked.whole('countries', 4, 8) ?? USUAL_PLAN.countries;
  return {
    countries,
    rule: asked.whole('rule', 1, countries) ?? USUAL_PLAN.rule,
    move: asked.oneOf('move', ['week', 'day']) ?? USUAL_PLAN.move,
    years: asked.whole('years', 1, MOST_YEARS) ?? USUAL_PLAN.years,
    start: asked.oneOf('start', ['war', 'peace']) ?? USUAL_PLAN.start,
  };
}

export function writePlan(plan: Plan): string {
  return queryOf(plan, USUAL_PLAN);
}

export function scenarioFor(seed: string, { countries, rule, move, years, start }: Plan): Scenario {
  const continent = generateContinent(seed, countries);
  const { id: player = '', name = '' } = continent.countries[rule - 1] ?? {};
  const sizeOf = (id: string): number =>
    continent.towns.filter(({ country }) => country === id).length;
  const [largest = null] = neighboursAtFirst(continent, player).toSorted(
    (a, b) => sizeOf(b) - sizeOf(a),
  );
  return {
    title: `The wars of ${name}`,
    continent,
    player,
    move,
    years,
    invader: start === 'war' ? largest : null,
    ...usualRuleSet(USUAL),
  };
}
