import * as z from 'zod/mini';
import { count, described, type RuleContext as AnyRuleContext, stateFields } from '../../../engine';
import { type FlightEvent, resultSchema } from './events';
import { animalSchema, manSchema, partySchema } from './pieces';
import { scenarioSchema } from './scenario';
import { drawnSchema, PHASES, taskSchema } from './tasks';

export const flightSchema = z.object({
  ...stateFields,
  phase: z.enum(PHASES),
  queue: z.array(taskSchema),
  result: z.nullable(resultSchema),
  scenario: scenarioSchema,
  men: z.array(manSchema),
  parties: z.array(partySchema),
  animals: described('Those that run loose.', z.array(animalSchema)),
  animalsSeen: described('Numbers the next.', count),
  drawn: described('This turn’s event, until it takes effect.', z.nullable(drawnSchema)),
  isPressingOn: described('The player wants no stop until danger is near.', z.boolean()),
});

export type Flight = z.infer<typeof flightSchema>;
export type RuleContext = AnyRuleContext<Flight, FlightEvent>;
