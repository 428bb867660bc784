import * as z from 'zod/mini';
import { isSkirmishGame } from '../../battle';
import {
  type Game,
  type GameLoader,
  inspect,
  messageOf,
  momentsIn,
  type Past,
  type Position,
  Refusal,
  refuse,
  refuseIf,
  stateBesideScenario,
} from '../../engine';
import { childSchema, positionSchema } from './formats';

/** What the schema of a position cannot see: its state's own faults, and its child game. */
export async function checkPosition(
  position: Position,
  game: Game,
  loadGame: GameLoader,
): Promise<void> {
  refuseIf(game.validateState(position.state), 'state');
  if (!position.child) return;
  const childGame = await loadGame(position.child.game);
  if (!isSkirmishGame(childGame)) {
    refuse({ path: ['child', 'game'], message: `${childGame.name} settles no fights` });
  }
  position.child = inspect(z.object({ child: childSchema(childGame) }), position).child;
  refuseIf(childGame.validateState(position.child.state), 'child.state');
}

/**
 * Winds through a whole history, and gives each moment in the schemas' shape, after `convert`.
 * The first that is not a sound position is refused.
 */
export async function* validMoments(
  past: Past,
  game: Game,
  loadGame: GameLoader,
  convert: (position: Position) => unknown = (position): Position => position,
): AsyncGenerator<Pick<Past, 'position' | 'cursor'>> {
  const [whole, rest] = [positionSchema(game), positionSchema(game, stateBesideScenario(game))];
  // A scenario that two moments shared is shared again, so that it is checked once and never compared.
  const scenarios = new WeakMap<object, Position['state']['scenario']>();
  let reached: number | undefined;
  try {
    for (const { position: stored, cursor } of momentsIn(past)) {
      // The first moment may have no state at all.
      const known = reached === undefined ? undefined : scenarios.get(stored.state.scenario);
      const position = inspect(known ? rest : whole, convert(stored));
      const { state } = position;
      state.scenario = known ?? state.scenario;
      scenarios.set(stored.state.scenario, state.scenario);
      await checkPosition(position, game, loadGame);
      yield { position, cursor };
      reached = cursor;
    }
  } catch (error) {
    if (reached === undefined) throw error;
    const next = reached === 0 ? past.cursor : reached > past.cursor ? reached : reached - 1;
    const cause = error instanceof Refusal ? error.message : `${messageOf(error)}.`;
    throw new Refusal(`At history.records[${next}]: it leads to no sound moment. ${cause}`);
  }
}
