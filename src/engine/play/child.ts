import type { Game } from '../game/game';
import type { Child } from '../history/position';
import type { Reply } from '../questions/answers';
import type { Question } from '../questions/questions';
import type { Answer } from '../questions/schemas';
import type { Command, Entry, GameState } from '../rules/rules';
import type { Playthrough } from './playthrough';
import { type Misfit, Runner } from './runner';

/** What it takes to run a game on, whether it is a campaign or the child of one. */
export type Play = Pick<
  Playthrough,
  | 'game'
  | 'state'
  | 'journal'
  | 'question'
  | 'finished'
  | 'misfit'
  | 'advance'
  | 'answer'
  | 'answerInPassing'
  | 'command'
>;

/** A child game in play. It lives in its host's position, so the host's history and saves cover it. */
export class ChildPlay implements Play {
  private readonly runner: Runner;

  constructor(
    readonly game: Game,
    readonly host: Playthrough,
    readonly child: Child,
  ) {
    this.runner = new Runner(game.rules, child, child.journal);
  }

  get state(): GameState {
    return this.runner.state;
  }

  get journal(): readonly Entry[] {
    return this.runner.journal;
  }

  get question(): Question | null {
    return this.runner.question;
  }

  get finished(): boolean {
    return this.runner.finished;
  }

  get misfit(): Misfit | null {
    return this.runner.misfit;
  }

  advance(): void {
    this.host.runOn(() => this.runner.advance());
  }

  answer(reply: Reply): Answer {
    return this.host.act('answer', () => this.runner.answer(reply));
  }

  answerInPassing(): void {
    this.host.runOn(() => this.runner.answer({ by: 'app' }));
  }

  command(command: Command): void {
    this.host.act('command', () => this.runner.command(command));
  }
}
