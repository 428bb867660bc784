import type { RuleSet, RuleSetSpec } from '../../engine';

/** Rules that are being changed, and are not yet the campaign's. */
export interface EditingProps {
  ruleSetSpec: RuleSetSpec;
  rules: RuleSet;
  onChange: (rules: RuleSet) => void;
}
