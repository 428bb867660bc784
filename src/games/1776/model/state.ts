import * as z from 'zod/mini';
import {
  count,
  described,
  id,
  type RuleContext as AnyRuleContext,
  stateFields,
} from '../../../engine';
import { LOCATIONS } from './chart';
import { choreSchema, resultSchema, type WarEvent } from './events';
import { forceSchema } from './pieces';
import { scenarioSchema } from './scenario';
import { PHASES, taskSchema } from './tasks';

const account = described(
  'Strength points. Those in play are those raised, less those lost and those struck off by the player.',
  z.object({ raised: count, lost: count, struck: count }),
);
const raids = z.array(z.enum(LOCATIONS));

export const warSchema = z.object({
  ...stateFields,
  phase: z.enum(PHASES),
  queue: z.array(taskSchema),
  result: z.nullable(resultSchema),
  scenario: scenarioSchema,
  forces: z.array(forceSchema),
  formed: described('How many forces there have been.', count),
  ledger: z.object({ british: account, american: account }),
  raids: described('The location of each raid this month.', raids),
  lastRaids: raids,
  reach: described(
    'Whether two towns are one move apart, as the player has said.',
    z.record(id, z.boolean()),
  ),
  chores: described('Still to be done on the board.', z.array(choreSchema)),
  isWinter: z.boolean(),
  frenchFleet: z.nullable(z.enum(LOCATIONS)),
  hasNavy: described('The Continental Navy is at sea.', z.boolean()),
  hasStandIn: z.boolean(),
});

export type War = z.infer<typeof warSchema>;
export type RuleContext = AnyRuleContext<War, WarEvent>;
