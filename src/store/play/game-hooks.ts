import type { Command, Entry, GameState, View } from '../../engine';
import { useView } from '../session/session';
import { command } from './pace';

export interface GameHooks<State extends GameState, Told extends Entry, Order extends Command> {
  useGameView: () => View<State, Told>;
  useGameState: () => State;
  /** Says whether it was obeyed. A refusal is shown to the player. */
  send: (order: Order) => boolean;
}

/** The session in one game's types, for components that are shown only in that game. */
export function gameHooks<
  State extends GameState,
  Told extends Entry,
  Order extends Command,
>(): GameHooks<State, Told, Order> {
  const useGameView = useView as () => View<State, Told>;
  return { useGameView, useGameState: () => useGameView().state, send: command };
}
