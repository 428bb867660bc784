import type { Game } from '../engine/definition';
import { Refusal } from '../engine/refusal';

export const DEFAULT_GAME = 'warpath';

const GAMES = new Map<string, () => Promise<unknown>>([
  ['warpath', async (): Promise<unknown> => (await import('./warpath/game')).warpath],
]);

/** A game's rules, with no screen. Its view is loaded apart, by `views.ts`. */
export async function loadGame(id: string): Promise<Game> {
  const load = GAMES.get(id);
  if (!load) {
    throw new Refusal(`There is no game “${id}”. The games are: ${[...GAMES.keys()].join(', ')}.`);
  }
  // Shared code only ever hands a game the state that the same game made.
  return (await load()) as Game;
}
