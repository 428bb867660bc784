import * as z from 'zod/mini';
import { SURPRISES } from '../../../battle';
import {
  answerEntries,
  count,
  described,
  type Entry,
  event,
  houseRulesEvents,
  id,
  type Undated,
} from '../../../engine';
import { pointSchema } from '../../../skirmish';
import { REACTIONS } from './tables';

export const ORDERS = ['advance', 'fire', 'cover', 'close', 'hold'] as const;
export type Order = (typeof ORDERS)[number];

/** Beside real figures the app does not know who won, and the game is only "closed". */
export const RESULTS = ['advancing', 'hidden', 'draw', 'closed'] as const;
export const ENDINGS = ['taken', 'cleared', 'broken', 'destroyed', 'nightfall', 'closed'] as const;
export type Ending = (typeof ENDINGS)[number];

const dice = z.array(z.object({ roll: z.nullable(count), isHit: z.boolean() }));
const shots = z.array(z.object({ from: pointSchema, to: pointSchema, isHit: z.boolean() }));
const fallen = described('The advancing figures who fell.', z.array(id));

const events = [
  event('turn', {}),
  event('ordered', { order: z.enum(ORDERS) }),
  event('moved', {}),
  event('tested', { figures: count, hasCannon: z.boolean() }),
  event('guard', { figures: count, hasCannon: z.boolean() }),
  event('surprise', { outcome: z.enum(SURPRISES) }),
  event('hidden-volley', {
    volley: described('Which surprise volley it was; 0 for ordinary fire.', count),
    hasCannon: z.boolean(),
    dice,
    shots,
    fallen,
  }),
  event('volley', { firers: count, dice, shots, killed: count, left: count }),
  event('melee', { men: count, dice, fallen, killed: count, left: count }),
  event('reaction', { outcome: z.enum(REACTIONS) }),
  event('hidden-reaction', { outcome: z.enum(REACTIONS) }),
  event('stalked', {}),
  event('end', { result: z.enum(RESULTS), ending: z.enum(ENDINGS) }),
  ...houseRulesEvents,
] as const;

export const entrySchema = z.discriminatedUnion('type', [...events, ...answerEntries]);

export type AmbushEvent = Undated<z.infer<(typeof events)[number]>>;
export type AmbushEntry = Entry<AmbushEvent>;
export type Thrown = z.infer<typeof dice>[number];
