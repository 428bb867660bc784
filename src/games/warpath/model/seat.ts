import * as z from 'zod/mini';
import { described, id, square, turn as day } from '../../../engine';
import { fieldEventSchema } from './events';
import { courierSchema, forceSchema, placeSchema, sideSchema } from './pieces';

/** Places and forces as somebody saw them, each with the day. */
const sightingsSchema = z.object({
  places: z.array(z.extend(placeSchema, { seenOn: day })),
  forces: z.array(z.extend(forceSchema, { seenOn: day })),
});

const packetSchema = z.object({
  courier: id,
  day,
  entries: z.array(fieldEventSchema),
  sightings: sightingsSchema,
  leftBy: described('Its sender, if it came while the seat was empty.', z.optional(id)),
});

export const MOST_OTHER_SEATS = 20;

export const seatSchema = z.object({
  id: described('The player’s own seats have none.', z.optional(id)),
  side: sideSchema,
  with: described('The place or force that it is with.', id),
  nation: described('For a seat among the Nations, its village.', z.nullable(id)),
  fog: z.boolean(),
  isAsleep: z.boolean(),
  hasNews: z.boolean(),
  known: described('Its own map.', z.extend(sightingsSchema, { couriers: z.array(courierSchema) })),
  unsent: described('What it did not see today, and will be told.', z.array(fieldEventSchema)),
  packets: described('The reports that are on their way to it.', z.array(packetSchema)),
});

export type Seat = z.infer<typeof seatSchema>;
export type Sightings = z.infer<typeof sightingsSchema>;

export const hearsaySchema = z.object({
  ruins: described(
    'Who has seen or heard that a place has fallen. Null for everybody.',
    z.array(z.object({ id, knownTo: z.nullable(z.array(id)) })),
  ),
  tracks: described(
    'The squares that each force has passed through, the latest last.',
    z.array(z.object({ id, squares: z.array(square) })),
  ),
});

export type Hearsay = z.infer<typeof hearsaySchema>;
