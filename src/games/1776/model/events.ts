import * as z from 'zod/mini';
import {
  answerEntries,
  count,
  described,
  type Entry,
  event,
  houseRulesEvents,
  name,
  type Undated,
} from '../../../engine';
import { forceSchema, placeSchema } from './pieces';
import { CARDS } from './tables';
import { unitsSchema } from './units';

export const resultSchema = z.enum(['ended']);

/** A force as it then stood, since it may be gone by the time that it is told of. */
const partySchema = z.pick(forceSchema, { role: true, at: true, isInField: true });
const who = { who: partySchema };
const die = z.nullable(count);
const modifiers = z.array(z.object({ name, value: z.int() }));

export const choreSchema = described(
  'Something for the player to do on the board.',
  z.object({
    deed: z.enum([
      'place',
      'add',
      'lift',
      'march',
      'raze',
      'lose',
      'captured',
      'break-magazine',
      'change-hands',
    ]),
    ...who,
    units: unitsSchema,
    isEntrenched: z.boolean(),
    to: z.optional(partySchema),
  }),
);

export const COLUMNS = ['eliminated', 'strong', 'better', 'even', 'weak', 'evade'] as const;
export const REASONS = [
  'strong-enough',
  'driven-out',
  'too-weak',
  'no-priorities',
  'overawed',
  'following',
] as const;

const events = [
  ...houseRulesEvents,
  event('began', {}),
  event('stand-in', { isOn: z.boolean() }),
  event('chore', choreSchema.shape),
  event('reinforced', { ...who, units: unitsSchema }),
  event('corrected', { ...who, units: unitsSchema }),
  event('conditions', { isWinter: z.boolean(), frenchFleet: z.nullable(placeSchema) }),
  event('scouted', { ...who, strength: count, town: z.nullable(placeSchema) }),
  event('british-moved', { ...who, to: partySchema, units: unitsSchema }),
  event('check', {
    ...who,
    foe: partySchema,
    town: described('The priority that was tested, if one was.', z.optional(placeSchema)),
    american: count,
    british: count,
    column: z.enum(COLUMNS),
    modifiers,
    number: z.int(),
    die,
    evasion: z.nullable(z.object({ die, pursuers: count })),
    verdict: z.enum([
      'fights',
      'raids',
      'declines',
      'evades',
      'caught',
      'overwhelms',
      'last-throw',
    ]),
  }),
  event('raid', { ...who, by: z.nullable(partySchema), lost: unitsSchema }),
  event('cards', { ...who, round: count, british: z.enum(CARDS), american: z.enum(CARDS) }),
  event('losses', { ...who, british: unitsSchema, american: unitsSchema }),
  event('broken-off', { ...who, hasRetreated: z.boolean() }),
  event('destroyed', who),
  event('evaded', { ...who, garrison: count }),
  event('chart-move', {
    ...who,
    to: placeSchema,
    reason: z.enum(REASONS),
    strength: count,
    isHalf: z.boolean(),
  }),
  event('joined', { ...who, strength: count }),
  event('fort', { ...who, town: placeSchema, isBuilt: z.boolean() }),
  event('end', { result: resultSchema }),
] as const;

export const entrySchema = z.discriminatedUnion('type', [...answerEntries, ...events]);

export type WarEvent = Undated<z.infer<(typeof events)[number]>>;
export type WarEntry = Entry<WarEvent>;
export type EventOf<Type extends WarEvent['type']> = Extract<WarEvent, { type: Type }>;
export type Party = z.infer<typeof partySchema>;
export type Chore = z.infer<typeof choreSchema>;
