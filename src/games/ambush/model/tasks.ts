import * as z from 'zod/mini';
import { between, id, name, ownTableTask, task } from '../../../engine';

export const PHASES = ['move', 'fire', 'enemy'] as const;

export const sizeSchema = z.enum(['small', 'large']);
export type Size = z.infer<typeof sizeSchema>;

export const taskSchema = z.discriminatedUnion('step', [
  task('turn', {}),
  ownTableTask,
  task('orders', {}),
  task('move', {}),
  task('test', { piece: id, size: sizeSchema, name: z.nullable(name) }),
  task('guard', {}),
  task('surprise', { piece: id }),
  task('reaction', { piece: z.nullable(id) }),
  task('phase', { phase: z.enum(['fire', 'enemy']) }),
  task('melee', {}),
  task('volley', {}),
  task('hidden-reaction', { group: id, isShocked: z.boolean() }),
  task('free-volley', { group: id, volley: between(1, 2) }),
  task('hidden-move', { group: id }),
  task('reckon', {}),
  task('watch', {}),
  task('own-reaction', { piece: id }),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['step']> = Extract<Task, { step: Name }>;
