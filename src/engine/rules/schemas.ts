import * as z from 'zod/mini';
import {
  choiceSchema,
  dealSchema,
  reportSchema,
  rollSchema,
  tallySchema,
} from '../questions/schemas';
import { entryFields, eventFields } from './rules';

// The shapes from which each game builds the schemas of its journal and its queue.

export function event<Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  fields: Fields,
): z.ZodMiniObject<typeof eventFields & { type: z.ZodMiniLiteral<Type> } & Fields> {
  const shape = { ...eventFields, type: z.literal(type), ...fields };
  return z.object(shape) as ReturnType<typeof event<Type, Fields>>;
}

export function task<Name extends string, Fields extends z.core.$ZodLooseShape>(
  step: Name,
  fields: Fields,
): z.ZodMiniObject<{ step: z.ZodMiniLiteral<Name> } & Fields> {
  return z.object({ step: z.literal(step), ...fields }) as ReturnType<typeof task<Name, Fields>>;
}

/** Answers, as they stand in every game's journal. */
export const answerEntries = [
  z.extend(rollSchema, entryFields),
  z.extend(dealSchema, entryFields),
  z.extend(choiceSchema, entryFields),
  z.extend(reportSchema, entryFields),
  z.extend(tallySchema, entryFields),
] as const;

/** An event as a rule records it, before the runner dates it. */
export type Undated<Event> = Event extends unknown ? Omit<Event, 'turn' | 'unseen'> : never;
