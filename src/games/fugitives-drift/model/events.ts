import * as z from 'zod/mini';
import {
  answerEntries,
  count,
  type Entry,
  event,
  houseRulesEvents,
  id,
  type Undated,
} from '../../../engine';
import { pointSchema } from '../../../skirmish';
import { causeSchema, originSchema, woundSchema } from './pieces';
import { speciesSchema } from './scenario';

export const resultSchema = z.enum(['all-across', 'some-across', 'none-across']);

/** What may befall a man that needs no more than his name to tell. */
const turnsOfFortune = z.enum([
  ...(['spent-ball', 'strap', 'tripped', 'lame-mount', 'sprained', 'mount-slipped'] as const),
  ...(['slipped', 'ammunition', 'firearm', 'weapon', 'spent', 'mount-spent', 'hiding'] as const),
  ...(['bogged', 'out', 'searching', 'found', 'given-up', 'mount-fell'] as const),
  ...([
    'daunted',
    'dares-not',
    'slowed',
    'refused',
    'unseated',
    'thrown',
    'stunned',
    'shocked',
  ] as const),
  ...(['in-river', 'swept-off', 'floundering', 'sinking', 'drowned', 'across'] as const),
  ...([
    'shied',
    'unmounted',
    'missed-vault',
    'dismounted',
    'let-go',
    'reloaded',
    'fumbled',
  ] as const),
  ...(['no-chance', 'parried', 'mount-grazed', 'mount-lamed', 'mount-down', 'recovered'] as const),
  ...(['bolts', 'drops', 'freezes', 'benighted', 'nothing-lost', 'no-target'] as const),
]);

export const weaponSchema = z.enum(['carbine', 'revolver', 'stone', 'gun', 'spear']);

const events = [
  event('begun', {}),
  event('turn', {}),
  event('moved', {}),
  event('no-event', {}),
  event('befell', { what: turnsOfFortune }),
  event('carbines', { loaded: count }),
  event('entered', { origin: originSchema, warriors: count }),
  event('gave-chase', { origin: originSchema, warriors: count }),
  event('animal', { deed: z.enum(['caught', 'mounted', 'thrown']), species: speciesSchema }),
  event('helped', { comrade: id, isDone: z.boolean() }),
  event('shot', {
    target: id,
    weapon: weaponSchema,
    isHit: z.boolean(),
    isTold: z.boolean(),
    from: pointSchema,
    to: pointSchema,
  }),
  event('wounded', { wound: woundSchema, cause: causeSchema, by: z.nullable(id) }),
  event('killed', { cause: causeSchema, by: z.nullable(id) }),
  event('wavered', { does: z.enum(['grounded', 'routing', 'up']) }),
  event('end', { result: resultSchema, across: count }),
  ...houseRulesEvents,
] as const;

export const entrySchema = z.discriminatedUnion('type', [...events, ...answerEntries]);

export type FlightEvent = Undated<z.infer<(typeof events)[number]>>;
export type FlightEntry = Entry<FlightEvent>;
export type Fortune = z.infer<typeof turnsOfFortune>;
export type Weapon = z.infer<typeof weaponSchema>;
