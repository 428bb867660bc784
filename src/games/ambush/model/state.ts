import * as z from 'zod/mini';
import { MOST_FIGURES } from '../../../battle';
import {
  count,
  described,
  id,
  LIMITS,
  name,
  type RuleContext as AnyRuleContext,
  stateFields,
} from '../../../engine';
import { type AmbushEvent, ENDINGS, ORDERS, RESULTS } from './events';
import { groupSchema, manSchema, testedSchema } from './pieces';
import { scenarioSchema } from './scenario';
import { PHASES, sizeSchema, taskSchema } from './tasks';

export const FORMATIONS = ['line', 'file'] as const;
export type Formation = (typeof FORMATIONS)[number];

export const ambushSchema = z.object({
  ...stateFields,
  phase: z.enum(PHASES),
  result: z.nullable(z.enum(RESULTS)),
  ending: z.nullable(z.enum(ENDINGS)),
  men: described('The advancing side.', z.array(manSchema).check(z.maxLength(MOST_FIGURES))),
  groups: described(
    'Those of the hidden side who have been found, and are still on the table.',
    z.array(groupSchema).check(z.maxLength(2 * LIMITS.places)),
  ),
  tested: described(
    'Each piece of cover that has been tested, in order, with what it held.',
    z.array(testedSchema).check(z.maxLength(LIMITS.places)),
  ),
  hidden: z.object({
    found: count,
    fallen: count,
    fled: count,
    down: described(
      'Where it has units, which of its figures fell.',
      z.optional(z.array(count).check(z.maxLength(MOST_FIGURES))),
    ),
  }),
  isGuardOut: described('Whether those who waited at the objective have shown.', z.boolean()),
  order: described('The order that is being carried out.', z.nullable(z.enum(ORDERS))),
  target: described('The group that the player has marked.', z.nullable(id)),
  formation: z.enum(FORMATIONS),
  isPinned: described('Gone to ground: it may not move until it has next fired.', z.boolean()),
  isProne: described('It counts as in cover until it next moves.', z.boolean()),
  isTestOwed: described('It has had losses since its last reaction test.', z.boolean()),
  standing: described(
    'An order that holds from move to move, until something happens.',
    z.optional(z.enum(['advance', 'fire'])),
  ),
  isUnderWay: described(
    'It was advancing when it came to blows, and goes on by itself once no enemy is in sight.',
    z.optional(z.literal(true)),
  ),
  isLeftAlone: described('The party gives its own orders.', z.boolean()),
  hasOwnDice: described(
    'The player throws for cover, surprise and reaction, and is asked at every move.',
    z.boolean(),
  ),
  called: described(
    'Beside real figures: the piece that the player has just called for.',
    z.nullable(z.object({ size: sizeSchema, name: z.nullable(name) })),
  ),
  queue: z.array(taskSchema),
  scenario: scenarioSchema,
});

export type Ambush = z.infer<typeof ambushSchema>;
export type RuleContext = AnyRuleContext<Ambush, AmbushEvent>;
