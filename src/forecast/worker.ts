import { expose } from 'comlink';
import type { Game, Position } from '../engine';
import { loadGame } from '../registry/games';
import { playRuns, type Run } from './runs';

/** Sent once and kept, so that the routes worked out for one batch serve the next. */
let task: { game: Game; start: Position; seed: string } | undefined;

const forecaster = {
  async prepare(game: string, start: Position, seed: string): Promise<void> {
    task = { game: await loadGame(game), start, seed };
  },
  play(from: number, to: number): Run[] {
    if (!task) throw new Error('The forecaster was not prepared.');
    return playRuns(task.game, task.start, task.seed, from, to);
  },
};

export type Forecaster = typeof forecaster;

expose(forecaster);
