import type { Answer } from '../questions/schemas';
import { copyOfState, type Entry, type GameState } from '../rules/rules';
import { copyOf } from '../util/objects';

/** Everything needed to go on exactly. */
export interface Position<State extends GameState = GameState> {
  state: State;
  /** The id of the open question, if there is one. */
  waiting: string | null;
  /** If that question is a contest, who is in it. */
  fighters?: string[];
  /** What the open step has been told so far. */
  pending: Answer[];
  child?: Child;
}

/** Another game, which is being played to answer the open question. */
export interface Child extends Omit<Position, 'child'> {
  game: string;
  journal: Entry[];
}

export function copyOfPosition(position: Position): Position {
  const { state, ...rest } = position;
  return { state: copyOfState(state), ...copyOf(rest) };
}
