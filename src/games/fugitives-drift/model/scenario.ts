import * as z from 'zod/mini';
import { name, ruleSetFields, RuleSetSpec } from '../../../engine';
import { fieldSchema } from '../../../skirmish';
import { FIGURES } from './figures';
import { MEN } from './roster';
import { sheetSchema } from './sheet';
import { TABLES } from './tables';

export const USUAL = { tables: TABLES, figures: FIGURES, switches: {} };

export const ruleSetSpec = new RuleSetSpec(USUAL);

export const manId = z.enum(MEN);
export const speciesSchema = z.enum(['horse', 'mule', 'ox', 'impala', 'zebra']);
export const firearmSchema = z.enum(['carbine', 'revolver']);

export const scenarioSchema = z.object({
  title: name,
  field: fieldSchema,
  men: z.array(
    z.object({
      id: manId,
      sheet: sheetSchema,
      rides: z.nullable(z.enum(['horse', 'mule'])),
      firearm: z.nullable(firearmSchema),
      isSteered: z.boolean(),
    }),
  ),
  animals: z.array(speciesSchema).check(z.maxLength(100)),
  ...ruleSetFields(USUAL),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type Species = z.infer<typeof speciesSchema>;
