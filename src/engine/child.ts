import { type Fielding, resultInMen, type Skirmish } from '../battle/skirmish';
import { briefingOf } from '../battle/odds';
import type { Answer, Reply } from './answers';
import type { Game } from './definition';
import type { Command, Entry, GameState } from './game';
import { newGame } from './new-game';
import type { Playthrough } from './playthrough';
import type { Question } from './questions';
import { Random } from './random';
import { Refusal } from './refusal';
import { type Child, type Misfit, Runner } from './runner';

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

/** Sets the campaign's open fight up as another game. Its table and dice follow from the campaign's. */
export function beginChild(
  host: Playthrough,
  game: Game,
  skirmish: Skirmish,
  advancing: string,
): void {
  if (!game.skirmishing || !host.question || !briefingOf(host.question)) {
    throw new Refusal('No fight is waiting.');
  }
  const seed = `${host.seed} ${Random.fromState(host.state.dice).between(1, 1_000_000)}`;
  const { position, journal } = newGame(game, seed, game.skirmishing.scenarioFor(skirmish, seed));
  const fielding: Fielding = {
    advancing,
    figures: { advancing: skirmish.advancing.figures, hidden: skirmish.hidden.figures },
  };
  host.holdChild({ game: game.id, ...fielding, ...position, journal });
}

/** A child game in play. It lives in its host's position, so the host's history and saves cover it. */
export class ChildPlay implements Play {
  private readonly runner: Runner;

  constructor(
    readonly game: Game,
    private readonly host: Playthrough,
    private readonly child: Child,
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

  /** The answer to the host's fight, once this game is over. */
  get report(): Reply {
    const briefing = this.host.question && briefingOf(this.host.question);
    const result = this.finished && this.game.skirmishing?.resultOf(this.state);
    if (!briefing || !result) throw new Refusal('The skirmish is not over yet.');
    return { by: 'table', result: resultInMen(briefing, this.child, result), game: this.game.id };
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
