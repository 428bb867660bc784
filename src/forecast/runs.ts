import {
  type Command,
  copierOf,
  copyOf,
  extended,
  type Forecasting,
  type Game,
  type GameState,
  type Happening,
  playOn,
  type Position,
  Random,
  Refusal,
  Runner,
} from '../engine';

/** How one automatic campaign came out. */
export interface Run {
  result: string;
  turns: number;
  rolls: number;
  /** The ids of the places that had fallen by its end. */
  fallen: string[];
}

/** Nobody reads a forecast's journals, so none is written. */
class RollCounter extends Runner {
  rolls = 0;

  protected override write({ type }: Happening): void {
    if (type === 'roll') this.rolls++;
  }
}

/** The position from which every run sets out, with nobody in a seat to wait for. */
export function startingPoint(game: Game, position: Position, changes: Command[] = []): Position {
  if (position.state.result !== null) {
    throw new Refusal('This campaign already has its result. Forecast its scenario instead.');
  }
  const runner = new Runner(game.rules, copyOf(position));
  for (const command of [...forecastingOf(game).handOver(runner.state), ...changes])
    runner.command(command);
  return runner.position;
}

/** Each run's dice come from the seed and its own number, so no result depends on who plays it. */
export function playRuns(
  game: Game,
  start: Position,
  seed: string,
  from: number,
  to: number,
): Run[] {
  const freshState = copierOf(start.state);
  return Array.from({ length: to - from }, (_, offset) => {
    const state = freshState();
    state.dice = Random.fromSeed(`forecast ${seed} ${from + offset}`).state;
    const runner = new RollCounter(
      game.rules,
      extended(start, { state, pending: [...start.pending] }),
    );
    playOn(runner);
    return {
      result: state.result ?? '',
      turns: state.turn,
      rolls: runner.rolls,
      fallen: forecastingOf(game).fallenIn(state),
    };
  });
}

export function forecastingOf({ name, forecasting }: Game): Forecasting<GameState> {
  if (!forecasting) throw new Refusal(`There is no forecast for ${name}.`);
  return forecasting;
}
