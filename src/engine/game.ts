import * as z from 'zod/mini';
import type { Answer } from './answers';
import { between, described, id, square } from './fields';
import { LIMITS } from './limits';
import type { Step } from './questions';

/** A step that waits its turn, with the ids of whatever it concerns. */
export interface Task {
  step: string;
}

/** What the engine needs of any game's state. All of it is plain JSON. */
export interface GameState {
  turn: number;
  phase: string;
  /** The first is the open step, or the next to run. Empty when the game is over. */
  queue: Task[];
  dice: number[];
  result: string | null;
}

export const stateFields = {
  turn: between(0, LIMITS.turns),
  dice: described(
    'The state of the dice generator.',
    z.array(between(-0x8000_0000, 0x7fff_ffff)).check(z.length(4)),
  ),
};

/** Something that happened. It holds ids, never sentences. */
export interface Happening {
  type: string;
  subject: string | null;
  square: number | null;
}

export const eventFields = {
  turn: stateFields.turn,
  subject: z.nullable(id),
  square: z.nullable(square),
};

/** A line of the journal. */
export type Entry<Event extends Happening = Happening> = (Event | Answer) & { turn: number };

/** Something that the player does out of turn. */
export interface Command {
  type: string;
}

/** What a rule is handed: the state, the journal, and the say over what comes next. */
export interface Umpire<State extends GameState = GameState, Event extends Happening = Happening> {
  readonly state: State;
  readonly record: (event: Event) => void;
  /** Queues steps to run straight after this one, in the order given. */
  readonly next: (...tasks: State['queue']) => void;
}

export interface Rules<
  State extends GameState = GameState,
  Event extends Happening = Happening,
  Order extends Command = Command,
> {
  /** Runs one task. A step with nothing to ask need not be a generator. */
  run(umpire: Umpire<State, Event>, task: State['queue'][number]): Step | void;
  obey(umpire: Umpire<State, Event>, command: Order): void;
}
