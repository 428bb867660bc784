import * as z from 'zod/mini';
import { count, described, id, ownTableTask, task } from '../../../engine';
import { LOCATIONS } from './chart';
import { CARDS } from './tables';

/** Steps A to G. */
export const PHASES = [
  'scouting',
  'british-movement',
  'british-combat',
  'contact',
  'off-board',
  'american-movement',
  'american-combat',
] as const;

const force = { force: id };
const fight = {
  ...force,
  round: count,
  hasPassed: described('The Americans have passed this battle’s check.', z.optional(z.boolean())),
};

export const taskSchema = z.discriminatedUnion('step', [
  task('month', {}),
  ownTableTask,
  task('set-up', {}),
  task('reinforcements', {}),
  task('phase', { phase: z.enum(PHASES) }),
  task('scouting', { tried: z.array(z.enum(LOCATIONS)) }),
  task('scout', force),
  task('british-move', {}),
  task('stand-in-move', force),
  task('entered', force),
  task('small-forces', {}),
  task('small-force', force),
  task('british-attack', force),
  task('round', fight),
  task('losses', { ...fight, british: z.enum(CARDS), american: z.enum(CARDS) }),
  task('waver', fight),
  task('reach', {}),
  task('contact', force),
  task('raid', { ...force, by: z.nullable(id) }),
  task('chart-move', force),
  task('follow', force),
  task('board-move', force),
  task('chores', {}),
  task('end', {}),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['step']> = Extract<Task, { step: Name }>;
