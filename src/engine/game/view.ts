import type { Question } from '../questions/questions';
import type { Entry, GameState } from '../rules/rules';

/** A moment of a game, as it truly stood. */
export interface Moment<State extends GameState = GameState, Told extends Entry = Entry> {
  state: State;
  /** May run ahead of the screen: only the first `told` entries have been shown. */
  journal: readonly Told[];
  told: number;
}

export type Eyes = 'umpire' | 'seat';

/** What screens and scripts read. It shares nothing that play will change. */
export interface View<
  State extends GameState = GameState,
  Told extends Entry = Entry,
> extends Moment<State, Told> {
  /** From a seat in the fog, the state and the journal are only what that seat knows. */
  eyes: Eyes;
}

/** Who is looking. */
export interface Viewer {
  eyes: Eyes;
  /** The id of a seat other than the player's. */
  seat?: string | undefined;
  /** The open question, which may put something in front of the seat. */
  asking: Question | null;
}
