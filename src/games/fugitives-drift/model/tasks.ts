import * as z from 'zod/mini';
import { id, ownTableTask, task } from '../../../engine';
import { causeSchema } from './pieces';
import { manId } from './scenario';

/** The fourteen printed steps of a turn. */
export const PHASES = [
  'event',
  'effects',
  'fugitives-move',
  'zulus-move',
  'animals-move',
  'fugitives-act',
  'zulus-act',
  'fugitives-fire',
  'zulus-fire',
  'melee',
  'shock',
  'reaction',
  'panic',
  'morale',
] as const;

export type Phase = (typeof PHASES)[number];

export const mishapSchema = z.enum([
  'killed',
  'hit',
  'strap',
  'lame',
  'slip',
  'ammunition',
  'firearm',
  'weapon',
  'spent',
  'carbines',
  'hiding',
]);
const edgeSchema = z.enum(['rear', 'horn', 'front', 'bank']);
export const drawnSchema = z.enum([...mishapSchema.options, ...edgeSchema.options]);

const man = manId;

export const taskSchema = z.discriminatedUnion('step', [
  task('turn', {}),
  task('phase', { phase: z.enum(PHASES) }),
  ownTableTask,
  task('event', {}),
  task('mishap', { what: mishapSchema }),
  task('arrival', { edge: edgeSchema }),
  task('marsh', { man }),
  task('pace', { man }),
  task('council', {}),
  task('move', { man }),
  task('chase', { party: id }),
  task('stray', { animal: id }),
  task('blunder', { man }),
  task('moved', {}),
  task('act', { man }),
  task('load', { warrior: id }),
  task('fire', { man }),
  task('volley', { warrior: id }),
  task('melee', { man, warrior: id, isAmbush: z.boolean() }),
  task('wound', { who: id, cause: causeSchema, by: z.nullable(id) }),
  task('injury', { man }),
  task('mount-injury', { man, cause: z.enum(['slip', 'hit', 'distant-fire']) }),
  task('shock', { who: id }),
  task('react', { man }),
  task('rest', { who: id }),
  task('panic', { man }),
  task('morale', {}),
  task('waver', { warrior: id }),
  task('roll-call', {}),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['step']> = Extract<Task, { step: Name }>;
export type Mishap = z.infer<typeof mishapSchema>;
