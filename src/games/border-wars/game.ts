import type { Game } from '../../engine/definition';
import { turnOpensWith } from '../../engine/steps';
import { codex } from './codex';
import { entrySchema, type WarsEvent } from './events';
import { faultInScenario, faultInState } from './faults';
import { startWorld } from './rules/start';
import { rules } from './rules/steps';
import { type Scenario, scenarioSchema } from './scenario';
import { readPlan, scenarioFor, writePlan } from './scenarios/plan';
import { type World, worldSchema } from './state';
import { tell } from './words/chronicle';
import { namedAsAt } from './words/former-names';
import { dateOf } from './words/names';
import { summarise } from './words/verdict';

export const borderWars: Game<World, WarsEvent, Scenario> = {
  id: 'border-wars',
  name: 'Border wars',
  rules,
  schemas: { state: worldSchema, entry: entrySchema, scenario: scenarioSchema },
  migrations: async () => ({ 1: (await import('./migrations/from-1')).fromVersion1 }),
  opens: turnOpensWith('move'),
  turnWord: 'move',
  codexOf: () => codex,
  generate: (seed, plan = '') => scenarioFor(seed, readPlan(plan)),
  planIn: (query) => writePlan(readPlan(query)),
  start: startWorld,
  faultInScenario,
  faultInState,
  titleOf: ({ scenario }) => scenario.title,
  nameOfTurn: (state, turn) => (turn === 0 ? 'The eve' : `Move ${turn} · ${dateOf(state, turn)}`),
  summarise,
  teller: (state, journal) => ({ tell: (entry) => tell(namedAsAt(state, journal, entry), entry) }),
};
