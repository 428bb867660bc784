import * as z from 'zod/mini';
import { SURPRISES } from '../../battle/surprise';
import { dealSchema, rollSchema } from '../../engine/answers';
import { count, id, name, square } from '../../engine/fields';
import { eventFields } from '../../engine/game';
import { forceKindSchema, messageSchema, orderSchema, sideSchema } from './pieces';

export const resultSchema = z.enum(['nations', 'crown', 'draw']);

function event<Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  fields: Fields,
): z.ZodMiniObject<typeof eventFields & { type: z.ZodMiniLiteral<Type> } & Fields> {
  const shape = { ...eventFields, type: z.literal(type), ...fields };
  return z.object(shape) as ReturnType<typeof event<Type, Fields>>;
}

const message = messageSchema;
const combatants = z.object({ bodies: z.array(id), men: count, losses: count });

const eventSchema = z.discriminatedUnion('type', [
  event('dawn', {}),
  event('mustered', {
    kind: forceKindSchema,
    commander: name,
    home: z.nullable(id),
    strength: count,
    rangers: z.boolean(),
    sortie: z.boolean(),
  }),
  event('ordered', { order: orderSchema, setsOutWith: z.nullable(count) }),
  event('moved', { from: square }),
  event('joined', { into: id, strength: count }),
  event('refitted', { men: count }),
  event('broke-up', { strength: count }),
  event('besieged', { by: id, assaultOn: count }),
  event('siege-lifted', {}),
  event('stood-to', { victim: id, wouldHelp: z.boolean() }),
  event('courier-sent', { from: id, to: id, message, forwarded: z.boolean() }),
  event('courier-met', { party: id, caught: z.boolean(), to: id }),
  event('courier-turned', { to: z.nullable(id) }),
  event('delivered', { to: id, message }),
  event('disregarded', {
    why: z.enum(['rumour', 'fighting', 'drunk', 'superseded', 'no-object']),
    message,
  }),
  event('ghq-already-asked', {}),
  event('ghq-replied', { strength: count, arrivesOn: count }),
  event('trespass', { village: id, met: z.enum(['keep-away', 'too-few']) }),
  event('encounter', {
    enemy: id,
    noticed: z.array(id),
    came: z.enum(['nothing', 'withdrawal', 'fight']),
  }),
  event('billeted', {
    settlement: id,
    found: z.enum(['provisions', 'recruits', 'replacements', 'cannon', 'nothing', 'feast']),
    gained: count,
  }),
  event('fight', {
    attacker: sideSchema,
    winner: sideSchema,
    odds: count,
    place: z.nullable(id),
    ambusher: z.nullable(id),
    surprise: z.nullable(z.enum(SURPRISES)),
    crown: combatants,
    nations: combatants,
  }),
  event('place-lost', { status: z.enum(['burned', 'abandoned']) }),
  event('provoked', {}),
  event('out-of-war', { scores: z.boolean() }),
  event('house-rule', { rule: z.enum(['idleColumnsReturn']), on: z.boolean() }),
  event('played-on', {}),
  event('end', {
    result: resultSchema,
    why: z.array(z.enum(['settlements', 'forts', 'tribes', 'winter', 'limit'])),
  }),
]);

export const entrySchema = z.discriminatedUnion('type', [
  z.extend(rollSchema, { turn: eventFields.turn }),
  z.extend(dealSchema, { turn: eventFields.turn }),
  eventSchema,
]);

type Undated<Event> = Event extends unknown ? Omit<Event, 'turn'> : never;

export type CampaignEntry = z.infer<typeof entrySchema>;
export type CampaignEvent = Undated<z.infer<typeof eventSchema>>;
export type EntryOf<Type extends CampaignEntry['type']> = Extract<CampaignEntry, { type: Type }>;
export type Result = z.infer<typeof resultSchema>;
