import * as z from 'zod/mini';
import { id, ownTableTask, task } from '../../../engine';

export const PHASES = ['diplomacy', 'invaders', 'orders', 'marches', 'supply'] as const;

// A country attacks only one other at a time, so a war is known by its attacker.
export const taskSchema = z.discriminatedUnion('step', [
  task('first-levels', {}),
  task('move', {}),
  ownTableTask,
  task('drift', {}),
  task('treaty', { attacker: id }),
  task('recruit', {}),
  task('intent', { attacker: id, defender: id }),
  task('plot', { attacker: id, defender: id, isDeclared: z.boolean() }),
  task('tensions', {}),
  task('warnings', {}),
  task('muster', { attacker: id }),
  task('campaign', {}),
  task('phase', { phase: z.enum(PHASES) }),
  task('council', {}),
  task('counter-attack', { attacker: id }),
  task('march', { country: id, who: z.enum(['invaders', 'others']) }),
  task('readiness', { attacker: id, army: id }),
  task('fight', {
    town: id,
    attacker: id,
    isStorm: z.boolean(),
    isOnTable: z.optional(z.boolean()),
  }),
  task('occupy', { town: id, country: id }),
  task('supply', { attacker: id }),
  task('peace', { attacker: id }),
  task('term', {}),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['step']> = Extract<Task, { step: Name }>;
