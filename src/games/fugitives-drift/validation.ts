import { type Fault, faultInRules, indexOfTwin, under } from '../../engine';
import { isOffTable } from '../../skirmish';
import { MEN } from './model/roster';
import { ruleSetSpec, type Scenario } from './model/scenario';
import type { Flight } from './model/state';

function faultInRoll(men: { id: string }[]): Fault | undefined {
  const missing = MEN.find((id) => men.filter((man) => man.id === id).length !== 1);
  return missing && { path: ['men'], message: `“${missing}” must be there exactly once` };
}

function faultInRiver({ field }: Scenario): Fault | undefined {
  const [river, another] = field.scenery.filter(({ kind }) => kind === 'river');
  const path = ['field', 'scenery'];
  if (!river || another) return { path, message: 'the table needs exactly one river' };
  const { spine, radius } = river;
  const runsDown = spine.every(({ y }, index) => y > (spine[index - 1]?.y ?? -Infinity));
  if (!runsDown || spine.length < 2) {
    return { path, message: 'the river must run from the top of the table to the bottom' };
  }
  const hasBanks = spine.every(({ x }) => x - radius > 1 && x + radius < field.width - 1);
  return hasBanks ? undefined : { path, message: 'both banks of the river must be on the table' };
}

export function validateScenario(scenario: Scenario): Fault | undefined {
  return faultInRules(ruleSetSpec, scenario) ?? faultInRoll(scenario.men) ?? faultInRiver(scenario);
}

export function validateState(state: Flight): Fault | undefined {
  const { scenario, men, parties, animals, queue, result } = state;
  const inScenario = validateScenario(scenario);
  if (inScenario) return under('scenario', inScenario);
  const pieces = [...men, ...parties.flatMap(({ warriors }) => warriors), ...animals];
  const named = [...pieces, ...parties];
  const twice = named[indexOfTwin(named)]?.id;
  if (twice) return { path: [], message: `two pieces have the id “${twice}”` };
  const lost = pieces.find(({ at }) => isOffTable(scenario.field, at));
  if (lost) return { path: [], message: `“${lost.id}” is off the table` };
  const rider = men.findIndex((man) => man.isMounted && !man.mount);
  if (rider >= 0) return { path: ['men', rider], message: 'he is mounted on nothing' };
  const isOpen = queue.some(({ step }) => ['turn', 'phase', 'roll-call'].includes(step));
  if (result === null ? !isOpen : queue.length > 0) {
    return { path: ['queue'], message: 'a game has either a result or a turn to go on with' };
  }
  return faultInRoll(men);
}
