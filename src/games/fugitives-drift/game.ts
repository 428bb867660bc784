import type { Game } from '../../engine/definition';
import { turnOpensWith } from '../../engine/steps';
import { codex } from './codex';
import { entrySchema, type FlightEvent } from './events';
import { faultInScenario, faultInState } from './faults';
import { startFlight } from './rules/start';
import { rules } from './rules/steps';
import { type Scenario, scenarioSchema } from './scenario';
import { readPlan, writePlan } from './scenarios/plan';
import { trail } from './scenarios/trail';
import { type Flight, flightSchema } from './state';
import { tell } from './words/chronicle';
import { summarise } from './words/verdict';

export const fugitivesDrift: Game<Flight, FlightEvent, Scenario> = {
  id: 'fugitives-drift',
  name: 'Fugitives’ Drift',
  rules,
  schemas: { state: flightSchema, entry: entrySchema, scenario: scenarioSchema },
  opens: turnOpensWith('turn'),
  turnWord: 'turn',
  codexOf: () => codex,
  generate: (seed, plan = '') => trail(seed, readPlan(plan)),
  planIn: (query) => writePlan(readPlan(query)),
  start: startFlight,
  faultInScenario,
  faultInState,
  migrations: async () => ({ 1: (await import('./migrations/from-1')).fromVersion1 }),
  titleOf: ({ scenario }) => scenario.title,
  nameOfTurn: (_, turn) => `${turn === 0 ? 'The start' : `Turn ${turn}`} · 22 January 1879`,
  summarise,
  teller: (state) => ({ tell: (entry) => tell(state, entry) }),
};
