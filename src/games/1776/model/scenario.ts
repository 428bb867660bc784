import * as z from 'zod/mini';
import { amount, name, ruleSetFields, RuleSetSpec } from '../../../engine';
import { FIGURES } from './figures';
import { forceSchema } from './pieces';
import { LINK_ENDS, TABLES } from './tables';
import { unitsSchemaOf } from './units';

export const USUAL = { tables: TABLES, outcomes: LINK_ENDS, figures: FIGURES, switches: {} };

export const ruleSetSpec = new RuleSetSpec(USUAL);

export const scenarioSchema = z.object({
  title: name,
  forces: z.array(z.extend(forceSchema, { units: unitsSchemaOf(amount) })),
  ...ruleSetFields(USUAL),
});

export type Scenario = z.infer<typeof scenarioSchema>;
