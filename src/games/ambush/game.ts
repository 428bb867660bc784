import type { SkirmishGame } from '../../battle';
import { defineGame } from '../../engine';
import { type AmbushEvent, entrySchema } from './model/events';
import { ruleSetSpec, type Scenario, scenarioSchema } from './model/scenario';
import { type Ambush, ambushSchema } from './model/state';
import { obey } from './rules/commands';
import { startAmbush } from './rules/start';
import { STEPS } from './rules/steps';
import { skirmishing } from './scenarios/campaign-fight';
import { type Plan, readPlan, writePlan } from './scenarios/plan';
import { rangersRaid } from './scenarios/rangers';
import { validateScenario, validateState } from './validation';
import { tell } from './words/chronicle';
import { nameOf } from './words/names';
import { headlineOf, nameOfTurn, summarise } from './words/verdict';

export const ambush: SkirmishGame<Ambush, AmbushEvent, Scenario> = {
  skirmishing,
  ...defineGame<Ambush, AmbushEvent, Scenario, Plan>({
    id: 'ambush',
    name: 'Woodland ambush',
    steps: STEPS,
    obey,
    schemas: { state: ambushSchema, entry: entrySchema, scenario: scenarioSchema },
    turnWord: 'move',
    ruleSetSpecOf: () => ruleSetSpec,
    plan: { read: readPlan, write: writePlan },
    generate: rangersRaid,
    start: startAmbush,
    validateScenario,
    validateState,
    // Its title may be blank, or longer than a campaign's name can be.
    titleOf: ({ scenario }) => scenario.title.slice(0, 200) || 'Woodland ambush',
    nameOfTurn,
    summarise,
    teller: (state) => ({ tell: (entry) => tell(state, entry) }),
    nameOf: ({ state }, id) => nameOf(state, id),
    outcomeOf: headlineOf,
  }),
};
