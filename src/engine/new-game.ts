import type { Game } from './definition';
import type { GameState, Happening } from './game';
import { Runner } from './runner';

/** A runner on the eve of a new game. */
export function newGame<State extends GameState, Event extends Happening, Scenario>(
  game: Game<State, Event, Scenario>,
  seed: string,
  scenario: Scenario = game.generate(seed),
): Runner<State, Event> {
  const { state, journal } = game.start(scenario, seed);
  return new Runner(game.rules, { state, waiting: null, pending: [] }, journal);
}
