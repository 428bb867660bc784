import { type Fault, faultInRules, indexOfTwin, sumOf, under } from '../../engine';
import { isOffTable } from '../../skirmish';
import { ruleSetSpec, type Scenario } from './model/scenario';
import type { Ambush } from './model/state';
import { isBeside, pieceById } from './rules/lookup';

function twinIn(path: string[], items: readonly { id: string }[]): Fault | undefined {
  const index = indexOfTwin(items);
  return index < 0 ? undefined : { path: [...path, index, 'id'], message: 'is used twice' };
}

export function validateScenario(scenario: Scenario): Fault | undefined {
  const fault = faultInRules(ruleSetSpec, scenario);
  if (fault) return fault;
  if (isOffTable(scenario.field, scenario.start))
    return { path: ['start'], message: 'is off the table' };
  if (isOffTable(scenario.field, scenario.objective.at)) {
    return { path: ['objective', 'at'], message: 'is off the table' };
  }
  return twinIn(['field', 'scenery'], scenario.field.scenery);
}

function faultInPieces(state: Ambush): Fault | undefined {
  const { scenario, tested, queue } = state;
  for (const list of ['men', 'groups'] as const) {
    const index = state[list].findIndex(({ at }) => isOffTable(scenario.field, at));
    if (index >= 0) return { path: [list, index, 'at'], message: 'is off the table' };
  }
  const isOfOtherWay = ({ step }: { step: string }): boolean =>
    isBeside(state) ? step === 'orders' : step === 'watch';
  if (queue.some(isOfOtherWay)) {
    return { path: ['queue'], message: 'holds a step from the other way of playing' };
  }
  if (isBeside(state)) return undefined;
  if (state.men.length !== scenario.advancing.figures) {
    return { path: ['men'], message: `must list all ${scenario.advancing.figures} figures` };
  }
  if (queue.length > 0 && state.men.every(({ isDown }) => isDown)) {
    return { path: ['men'], message: 'are all down, though the game is not over' };
  }
  const index = tested.findIndex(({ id }) => !pieceById(state, id));
  return index < 0 ? undefined : { path: ['tested', index, 'id'], message: 'is not on the table' };
}

function faultInCount({ hidden, groups, scenario, queue, result }: Ambush): Fault | undefined {
  if ((queue.length === 0) !== (result !== null)) {
    return { path: ['queue'], message: 'must be empty when there is a result, and only then' };
  }
  if (hidden.found > (scenario.hidden.figures ?? Infinity)) {
    return { path: ['hidden', 'found'], message: 'is more than the hidden side’s strength' };
  }
  const known = sumOf(groups, ({ figures }) => figures) + hidden.fallen + hidden.fled;
  return scenario.way === 'figures' || known === hidden.found
    ? undefined
    : { path: ['hidden', 'found'], message: `must be ${known}: the standing, fallen and fled` };
}

export function validateState(state: Ambush): Fault | undefined {
  return (
    under('scenario', validateScenario(state.scenario)) ??
    twinIn(['men'], state.men) ??
    twinIn(['groups'], state.groups) ??
    twinIn(['tested'], state.tested) ??
    faultInPieces(state) ??
    faultInCount(state)
  );
}
