import { type Fault, faultInRules, indexOfTwin, under } from '../../engine';
import { LAST_TURN, MOST_FORCES } from './model/figures';
import type { Force } from './model/pieces';
import { ruleSetSpec, type Scenario } from './model/scenario';
import type { War } from './model/state';
import { faultInForce } from './rules/forces';

function faultInForces(forces: readonly Force[]): Fault | undefined {
  // Play forms a few more than the player may.
  if (forces.length > 3 * MOST_FORCES)
    return { path: ['forces'], message: `there are more than ${3 * MOST_FORCES} forces` };
  const twin = indexOfTwin(forces);
  for (const [index, force] of forces.entries()) {
    const hasFoe = forces.some(({ id, role }) => id === force.foe && role === 'british');
    let message = index === twin ? `two forces have the id “${force.id}”` : faultInForce(force);
    if (force.foe !== null && !hasFoe) message ??= `there is no British force “${force.foe}”`;
    if (message !== undefined) return { path: ['forces', index], message };
  }
  return undefined;
}

export function validateScenario(scenario: Scenario): Fault | undefined {
  return faultInRules(ruleSetSpec, scenario) ?? faultInForces(scenario.forces);
}

export function validateState(state: War): Fault | undefined {
  const fault = validateScenario(state.scenario);
  if (fault) return under('scenario', fault);
  if (state.turn > LAST_TURN)
    return { path: ['turn'], message: `the war ends on turn ${LAST_TURN}` };
  return faultInForces(state.forces);
}
