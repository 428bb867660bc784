import type { Game } from '../../engine/definition';
import { turnOpensWith } from '../../engine/steps';
import { codex } from './codex';
import { type AmbushEvent, entrySchema } from './events';
import { faultInScenario, faultInState } from './faults';
import { startAmbush } from './rules/start';
import { rules } from './rules/steps';
import { type Scenario, scenarioSchema } from './scenario';
import { skirmishing } from './scenarios/campaign-fight';
import { readPlan, writePlan } from './scenarios/plan';
import { rangersRaid } from './scenarios/rangers';
import { type Ambush, ambushSchema } from './state';
import { tell } from './words/chronicle';
import { nameOfTurn, summarise } from './words/verdict';

export const ambush: Game<Ambush, AmbushEvent, Scenario> = {
  id: 'ambush',
  name: 'Woodland ambush',
  rules,
  schemas: { state: ambushSchema, entry: entrySchema, scenario: scenarioSchema },
  opens: turnOpensWith('turn'),
  turnWord: 'move',
  codexOf: () => codex,
  skirmishing,
  generate: (seed, plan = '') => rangersRaid(seed, readPlan(plan)),
  planIn: (query) => writePlan(readPlan(query)),
  start: startAmbush,
  faultInScenario,
  faultInState,
  // Its title may be blank, or longer than a campaign's name can be.
  titleOf: ({ scenario }) => scenario.title.slice(0, 200) || 'Woodland ambush',
  nameOfTurn,
  summarise,
  teller: (state) => ({ tell: (entry) => tell(state, entry) }),
};
