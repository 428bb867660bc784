import * as z from 'zod/mini';
import { SURPRISES } from '../../../battle';
import {
  answerEntries,
  count,
  described,
  event,
  houseRulesEvents,
  id,
  name,
  square,
  text,
  type Undated,
} from '../../../engine';
import {
  directiveSchema,
  forceKindSchema,
  messageSchema,
  nthSchema,
  orderSchema,
  otherSeatSchema,
  sideSchema,
} from './pieces';

export const resultSchema = z.enum(['nations', 'crown', 'draw']);

const message = messageSchema;
const seat = otherSeatSchema;
const combatants = z.object({ bodies: z.array(id), men: count, losses: count });

/** What can happen in the field, and so be told in a report. */
export const fieldEventSchema = z.discriminatedUnion('type', [
  event('dawn', {}),
  event('mustered', {
    kind: forceKindSchema,
    commander: name,
    home: z.nullable(id),
    strength: count,
    rangers: z.boolean(),
    sortie: z.boolean(),
    nth: nthSchema,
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
    winner: z.nullable(sideSchema),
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
  event('commander-fell', { name, successor: name }),
  event('dispatched', { from: id, to: id, orders: z.nullable(directiveSchema) }),
  event('orders-failed', {
    why: z.enum(['fighting', 'drunk', 'gone', 'no-men', 'no-object']),
    seat,
  }),
]);

const eventSchema = z.discriminatedUnion('type', [
  fieldEventSchema,
  event('seated', { side: z.nullable(sideSchema), isSuccession: z.boolean(), seat }),
  event('heard', { message, seat }),
  event('report', { from: id, day: count, entries: z.array(fieldEventSchema), seat }),
  event('options', { title: text, chosen: text }),
  event('camped', {}),
  event('called-off', {}),
  event('note', { text }),
  event('edited', {
    edit: z.enum(['move', 'add', 'remove', 'split', 'strength', 'peace']),
    men: count,
  }),
  event('renamed', { name }),
  ...houseRulesEvents,
  event('played-on', {}),
  event('end', {
    result: resultSchema,
    why: z.array(z.enum(['settlements', 'forts', 'tribes', 'winter', 'limit', 'peace'])),
    scores: described(
      'The settlements lost and the risen tribes beaten by then.',
      z.optional(z.object({ settlements: count, tribes: count })),
    ),
  }),
]);

export const entrySchema = z.discriminatedUnion('type', [...answerEntries, eventSchema]);

export type CampaignEntry = z.infer<typeof entrySchema>;
export type CampaignEvent = Undated<z.infer<typeof eventSchema>>;
export type FieldEntry = z.infer<typeof fieldEventSchema>;
export type EntryOf<Type extends CampaignEntry['type']> = Extract<CampaignEntry, { type: Type }>;
export type Result = z.infer<typeof resultSchema>;

/** The id of the seat whose own affair it is, if that is not the player's. */
export function otherSeatIn(entry: CampaignEntry): string | undefined {
  return 'seat' in entry ? entry.seat : undefined;
}
