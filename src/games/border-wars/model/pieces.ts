import * as z from 'zod/mini';
import { between, count, described, id, name, rollNoteFields, turn } from '../../../engine';
import { READINESSES } from './tables';

const noteSchema = z.object(rollNoteFields);
export const levelSchema = between(1, 7);
export const readinessSchema = z.enum([...READINESSES, 'prepared']);

export const orderSchema = z.object({
  kind: z.enum(['hold', 'march', 'invade', 'reopen', 'attack', 'relieve', 'retreat', 'return']),
  target: described('An army for "attack"; otherwise a town, if anything.', z.nullable(id)),
  cause: z.enum([
    'peace',
    'player',
    'muster',
    'home-guard',
    'counter-attack',
    'line-cut',
    'line-broken',
    'beaten',
    'war-over',
    'handed-over',
  ]),
  note: described('The roll behind it.', z.nullable(noteSchema)),
  givenOn: turn,
});

export const armySchema = z.object({
  id,
  country: id,
  town: id,
  cameFrom: z.nullable(id),
  men: count,
  support: described('Follows the army, and is left in the towns that it takes.', count),
  line: described('Its supply line: the enemy’s towns on its way, from the border.', z.array(id)),
  defeats: count,
  order: orderSchema,
});

export const townSchema = z.object({
  id,
  owner: id,
  holder: id,
  garrison: described('The holder’s men.', count),
  retakenOn: z.nullable(turn),
  besiegedOn: z.nullable(turn),
});

export const countrySchema = z.object({
  id,
  name,
  raised: described('All the men that it has ever had.', count),
  lost: count,
  disbanded: described('Sent home, or surrendered with the capital.', count),
  fellTo: z.nullable(id),
});

export const relationSchema = z.object({
  between: z.tuple([id, id]),
  level: levelSchema,
  past: described(
    'A digit for its level before each card, war and peace.',
    z.string().check(z.regex(/^[1-7]*$/)),
  ),
});

const parties = { attacker: id, defender: id, crossesOn: turn };

export const plotSchema = z.object({ ...parties, warnsOn: turn });

export const warSchema = z.object({
  ...parties,
  crossedOn: z.nullable(turn),
  isLate: described('The attacker is owed a double move.', z.boolean()),
  readiness: z.nullable(readinessSchema),
  hasCountered: z.boolean(),
});

export type Order = z.infer<typeof orderSchema>;
export type Army = z.infer<typeof armySchema>;
export type Town = z.infer<typeof townSchema>;
export type Country = z.infer<typeof countrySchema>;
export type Relation = z.infer<typeof relationSchema>;
export type War = z.infer<typeof warSchema>;
