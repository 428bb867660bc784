import * as z from 'zod/mini';
import { tabletopSchema } from '../../../battle';
import {
  described,
  id,
  name,
  type RuleContext as AnyRuleContext,
  stateFields,
} from '../../../engine';
import { resultSchema, type WarsEvent } from './events';
import {
  armySchema,
  countrySchema,
  plotSchema,
  relationSchema,
  townSchema,
  warSchema,
} from './pieces';
import { scenarioSchema } from './scenario';
import { PHASES, taskSchema } from './tasks';

export const worldSchema = z.object({
  ...stateFields,
  phase: z.enum(PHASES),
  queue: z.array(taskSchema),
  result: z.nullable(resultSchema),
  scenario: scenarioSchema,
  countries: z.array(countrySchema),
  towns: z.array(townSchema),
  armies: z.array(armySchema),
  armyList: described(
    'Every army that there has been.',
    z.array(z.object({ id, name, country: id })),
  ),
  relations: z.array(relationSchema),
  plots: described('Attacks that are being prepared in secret.', z.array(plotSchema)),
  wars: z.array(warSchema),
  isCouncilDue: described('Play is to stop for the player’s orders, even in peace.', z.boolean()),
  isDelegated: described('The player has left the country to the tables.', z.boolean()),
  tabletop: tabletopSchema,
});

export type World = z.infer<typeof worldSchema>;
export type RuleContext = AnyRuleContext<World, WarsEvent>;
