import * as z from 'zod/mini';
import { rollNoteFields } from '../../engine/answers';
import { count, described, id, name, square, turn as day } from '../../engine/fields';
import { siteFields } from './scenario';

export const sideSchema = z.enum(['crown', 'nations']);
export const forceKindSchema = z.enum(['regulars', 'militia', 'warriors', 'refugees']);

/** The addressee of a call for reinforcements. No piece may have this id. */
export const GHQ = 'ghq';

export const messageSchema = described(
  'What was known when the courier left.',
  z.object({
    kind: z.enum(['attack', 'rout']),
    square,
    place: z.nullable(id),
    raiders: described('The village of the warriors reported.', id),
    day,
  }),
);

const orderKindSchema = z.enum([
  'wait',
  'scene',
  'help',
  'defend',
  'camp',
  'retire',
  'flee',
  'withdraw',
  'attack',
  'hunt',
  'pursue',
  'return',
  'refit',
  'join',
  'refuge',
  'raid',
  'besiege',
  'ambush',
  'fall-back',
  'shelter',
  'guest',
]);

const reasonSchema = z.enum([
  'start',
  'cards',
  'provoked',
  'message',
  'alarm',
  'trespass',
  'encounter',
  'fight',
  'victory',
  'defeat',
  'too-few',
  'own-land',
  'burned',
  'ghq',
  'idle',
  'parted',
]);

const causeSchema = z.object({
  reason: reasonSchema,
  day,
  roll: z.optional(z.object(rollNoteFields)),
  message: z.optional(messageSchema),
});

export const orderSchema = z.object({
  kind: orderKindSchema,
  target: described('The place or force that it concerns.', z.nullable(id)),
  square: described('Where it leads, if not to its target.', z.optional(square)),
  since: day,
  until: described('The evening on which it runs out.', z.optional(day)),
  cause: causeSchema,
  follows: described(
    'The order that the cause first gave, if this one grew out of it.',
    z.optional(
      z.object({
        kind: orderKindSchema,
        target: z.nullable(id),
        ended: z.enum(['done', 'gone', 'cold', 'outstayed', 'no-enemy']),
      }),
    ),
  ),
});

const bodyFields = {
  bands: described(
    'For warriors, the strength by the village that they belong to.',
    z.array(z.object({ tribe: id, strength: count })),
  ),
  cannon: z.boolean(),
  foughtOn: z.nullable(day),
  inbox: described('A message delivered and not yet answered.', z.nullable(messageSchema)),
};

export const placeSchema = z.object({
  ...siteFields,
  ...bodyFields,
  status: z.enum(['standing', 'burned', 'abandoned']),
  refugees: described('Militia taken in, who defend but never sortie.', count),
  alertedOn: described('When it was last warned or attacked.', z.nullable(day)),
  siege: z.nullable(z.object({ raiders: id, since: day, assaultOn: day, forewarned: z.boolean() })),
  risen: described('Whether the cards have ever made this tribe rise.', z.boolean()),
  provoked: z.boolean(),
  outOfWar: z.boolean(),
});

const progress = described('Points toward the next square, 5040 to a day’s march.', count);

export const forceSchema = z.object({
  id,
  kind: forceKindSchema,
  commander: name,
  home: z.nullable(id),
  square,
  strength: count,
  order: orderSchema,
  ...bodyFields,
  fullStrength: described('Its strength before losses.', count),
  sortie: described('Whether it is the half of its home that is out.', z.boolean()),
  rangers: z.boolean(),
  hostile: described('For a war party, whether it is on the warpath.', z.boolean()),
  cameFrom: z.nullable(square),
  progress,
  provisionedFor: z.nullable(day),
  drunkUntil: z.nullable(day),
  visits: described(
    'Recent territory and settlement tests.',
    z.array(z.object({ place: id, day })),
  ),
});

export const courierSchema = z.object({
  id,
  square,
  from: id,
  to: described('A fort, a force, or "ghq".', id),
  message: messageSchema,
  sentOn: day,
  progress,
  met: described('War parties that he has already slipped past.', z.array(id)),
});

export type Side = z.infer<typeof sideSchema>;
export type ForceKind = z.infer<typeof forceKindSchema>;
export type Message = z.infer<typeof messageSchema>;
export type Order = z.infer<typeof orderSchema>;
export type OrderKind = Order['kind'];
export type Ending = NonNullable<Order['follows']>['ended'];
export type Cause = Order['cause'];
export type Place = z.infer<typeof placeSchema>;
export type Force = z.infer<typeof forceSchema>;
export type Courier = z.infer<typeof courierSchema>;
export type Band = Force['bands'][number];

/** Men under one commander, at home or in the field. */
export type Body = Place | Force;
