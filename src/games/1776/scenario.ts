import * as z from 'zod/mini';
import { amount, name } from '../../engine/fields';
import { ruleSetFields } from '../../engine/rule-set';
import { USUAL } from './codex';
import { unitsSchemaOf } from './parts/units';
import { forceSchema } from './pieces';

export const scenarioSchema = z.object({
  title: name,
  forces: z.array(z.extend(forceSchema, { units: unitsSchemaOf(amount) })),
  ...ruleSetFields(USUAL),
});

export type Scenario = z.infer<typeof scenarioSchema>;
