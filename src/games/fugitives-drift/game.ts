import { defineGame, type Game } from '../../engine';
import { entrySchema, type FlightEvent } from './model/events';
import { ruleSetSpec, type Scenario, scenarioSchema } from './model/scenario';
import { type Flight, flightSchema } from './model/state';
import { obey } from './rules/commands';
import { startFlight } from './rules/start';
import { STEPS } from './rules/steps';
import { readPlan, writePlan } from './scenarios/plan';
import { trail } from './scenarios/trail';
import { validateScenario, validateState } from './validation';
import { tell } from './words/chronicle';
import { nameOf } from './words/names';
import { fated, headlineFor, summarise } from './words/verdict';

export const fugitivesDrift: Game<Flight, FlightEvent, Scenario> = defineGame({
  id: 'fugitives-drift',
  name: 'Fugitives’ Drift',
  steps: STEPS,
  obey,
  schemas: { state: flightSchema, entry: entrySchema, scenario: scenarioSchema },
  ruleSetSpecOf: () => ruleSetSpec,
  plan: { read: readPlan, write: writePlan },
  generate: trail,
  start: startFlight,
  validateScenario,
  validateState,
  migrations: async () => ({ 1: (await import('./migrations/from-1')).fromVersion1 }),
  nameOfTurn: (_, turn) => `${turn === 0 ? 'The start' : `Turn ${turn}`} · 22 January 1879`,
  summarise,
  teller: (state) => ({ tell: (entry) => tell(state, entry) }),
  nameOf: ({ state }, id) => nameOf(state, id),
  outcomeOf: (state) => state.result && headlineFor(fated(state, 'across').length),
});
