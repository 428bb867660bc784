import * as z from 'zod/mini';
import { between, described, id, name, ruleSetFields, RuleSetSpec } from '../../../engine';
import { continentSchema } from './continent';
import { FIGURES, MOST_YEARS, SWITCHES } from './figures';
import { TABLES } from './tables';

export const USUAL = { tables: TABLES, figures: FIGURES, switches: SWITCHES };

export const ruleSetSpec = new RuleSetSpec(USUAL);

export const scenarioSchema = z.object({
  title: name,
  continent: continentSchema,
  player: described('The country that the player rules.', id),
  move: z.enum(['week', 'day']),
  years: described('The term.', between(1, MOST_YEARS)),
  invader: described('The neighbour that has already declared war on it.', z.nullable(id)),
  ...ruleSetFields(USUAL),
});

export type Scenario = z.infer<typeof scenarioSchema>;
