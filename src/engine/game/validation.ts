import type { RuleSet } from '../rule-set/rule-set';
import type { RuleSetSpec } from '../rule-set/spec';
import type { Fault } from './game';

// Checks that every game makes of a file, beyond its schema.

/** The same fault, as seen from whatever holds that part. */
export function under(part: string, fault: Fault | undefined): Fault | undefined {
  return fault && { path: [part, ...fault.path], message: fault.message };
}

export function faultInRules(ruleSetSpec: RuleSetSpec, scenario: RuleSet): Fault | undefined {
  const message = ruleSetSpec.faultIn(scenario);
  return message === undefined ? undefined : { path: ['tables'], message };
}

/** The index of the first whose id an earlier one has, or -1. */
export function indexOfTwin(pieces: readonly { id: string }[]): number {
  const seen = new Set<string>();
  return pieces.findIndex(({ id }) => seen.size === seen.add(id).size);
}
