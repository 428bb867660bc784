import type { Fault, Game } from '../../engine/definition';
import { turnOpensWith } from '../../engine/steps';
import { codexOf } from './codex';
import { type CampaignEvent, entrySchema } from './events';
import { faultsInScenario, faultsInState } from './faults';
import { forecasting } from './rules/forecasting';
import { startCampaign } from './rules/start';
import { rules } from './rules/steps';
import { type Scenario, scenarioSchema } from './scenario';
import { frontier } from './scenarios/frontier';
import { readPlan, writePlan } from './scenarios/plan';
import { type Campaign, campaignSchema } from './state';
import { dateOf } from './words/calendar';
import { tell } from './words/chronicle';
import { Names } from './words/names';
import { summarise } from './words/verdict';

/** Only the first is taken: later checks lean on the earlier ones having passed. */
function first([fault]: Iterable<Fault>): Fault | undefined {
  return fault;
}

export const warpath: Game<Campaign, CampaignEvent, Scenario> = {
  id: 'warpath',
  name: 'Warpath',
  rules,
  schemas: { state: campaignSchema, entry: entrySchema, scenario: scenarioSchema },
  migrations: async () => ({ 1: (await import('./migrations/from-1')).fromVersion1 }),
  opens: turnOpensWith('dawn'),
  turnWord: 'day',
  codexOf,
  forecasting,
  generate: (seed, plan = '') => frontier(seed, readPlan(plan)),
  planIn: (query) => writePlan(readPlan(query)),
  start: startCampaign,
  faultInScenario: (scenario) => first(faultsInScenario(scenario)),
  faultInState: (state) => first(faultsInState(state)),
  titleOf: (state) => state.scenario.title,
  nameOfTurn: ({ scenario }, day) =>
    day === 0 ? 'The eve' : `Day ${day} · ${dateOf(scenario, day)}`,
  summarise,
  teller: (state, journal) => {
    const names = new Names(state, journal);
    return { tell: (entry) => tell(names, entry) };
  },
};
