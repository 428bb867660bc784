import * as z from 'zod/mini';
import { between, count, described, id, turn } from '../../../engine';
import { pointSchema } from '../../../skirmish';
import { FACINGS } from './facings';
import { firearmSchema, manId, speciesSchema } from './scenario';
import { sheetSchema } from './sheet';

export const ACTIONS = [
  'none',
  'fire',
  'throw',
  'reload',
  'catch',
  'vault',
  'mount',
  'dismount',
  'help',
] as const;

export const woundSchema = z.enum(['body', 'arm', 'leg', 'serious']);
export const causeSchema = z.enum(['distant-fire', 'shot', 'spear', 'stone', 'melee', 'fall']);
export const originSchema = z.enum(['rear', 'horn', 'front', 'bank', 'hiding']);

const beast = {
  species: speciesSchema,
  isLame: z.boolean(),
  isBlackEagle: z.boolean(),
  isSpent: z.boolean(),
  facing: described('East, to the river, for as long as a man guides it.', z.enum(FACINGS)),
};

const body = {
  at: pointSchema,
  wounds: z.array(woundSchema),
  shock: described('A fresh wound, not yet tested for.', z.nullable(z.enum(['light', 'serious']))),
  hasMoved: z.boolean(),
};

const planSchema = z.object({
  allowance: described('The inches thrown for this turn.', count),
  to: pointSchema,
  action: z.enum(ACTIONS),
  isOrdered: described('Whether the player chose where he goes.', z.boolean()),
});

const fateSchema = z.object({
  is: z.enum(['across', 'killed', 'drowned', 'benighted']),
  turn,
  cause: z.nullable(causeSchema),
});

export const manSchema = z.object({
  id: manId,
  ...body,
  sheet: sheetSchema,
  isSteered: z.boolean(),
  mount: described('Ridden, or led.', z.nullable(z.object(beast))),
  isMounted: z.boolean(),
  firearm: z.nullable(firearmSchema),
  loaded: count,
  rounds: count,
  carbines: described('Found carbines that are still loaded.', count),
  hasWeapon: z.boolean(),
  isSprained: z.boolean(),
  down: z.nullable(z.enum(['stunned', 'shocked', 'frozen', 'spent'])),
  isBolting: z.boolean(),
  failures: described('Swimming rolls failed in a row.', between(0, 5)),
  foughtOn: z.nullable(turn),
  marsh: z.nullable(z.enum(['bogged', 'searching', 'leaving'])),
  hasLostSpectacles: z.boolean(),
  plan: z.nullable(planSchema),
  fate: z.nullable(fateSchema),
});

const warriorSchema = z.object({
  id,
  ...body,
  grade: z.enum(['veteran', 'average', 'novice']),
  status: described(
    'With any but the first three he has left the table.',
    z.enum(['up', 'grounded', 'routing', 'routed', 'lamed', 'wounded', 'killed']),
  ),
  gun: z.nullable(z.enum(['loaded', 'empty'])),
  spears: count,
  target: z.nullable(manId),
});

export const partySchema = z.object({
  id,
  origin: originSchema,
  waits: described('For the head start, or for prey.', z.nullable(z.enum(['behind', 'beside']))),
  warriors: described('The first leads.', z.array(warriorSchema).check(z.minLength(1))),
  mustTest: z.boolean(),
  testedOn: turn,
});

export const animalSchema = z.object({ id, at: pointSchema, ...beast });

export type Man = z.infer<typeof manSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Fate = z.infer<typeof fateSchema>;
export type Warrior = z.infer<typeof warriorSchema>;
export type Party = z.infer<typeof partySchema>;
export type Animal = z.infer<typeof animalSchema>;
export type Beast = NonNullable<Man['mount']>;
export type Action = (typeof ACTIONS)[number];
export type Wound = z.infer<typeof woundSchema>;
export type Cause = z.infer<typeof causeSchema>;
export type Origin = z.infer<typeof originSchema>;
