import { expect } from 'vitest';
import { newGame } from '../src/engine';

/** A question's id, and what the dice show the option chosen or the numbers reported. */
export type Throw = [question: string, answer: number | string | Record<string, number>];

/** Any game, played a step at a time with scripted dice. */
export class Scripted {
  readonly runner;

  constructor(
    readonly game,
    scenario = game.generate('scripted'),
  ) {
    this.runner = newGame(game, 'scripted', scenario);
  }

  get state() {
    return this.runner.state;
  }

  events(type) {
    return this.runner.journal.filter((entry) => entry.type === type);
  }

  /**
   * Runs one task, and whatever it queues short of the next phase. The script must answer every
   * question, in order, and have nothing left over.
   */
  run(task, ...script: Throw[]) {
    const { runner, state, game } = this;
    const left = [...script];
    state.queue = [task];
    do {
      runner.advance();
      while (runner.question) this.answer(left);
    } while (!runner.finished && !game.opens(state.queue[0]));
    expect(left, 'never thrown').toEqual([]);
  }

  private answer(script: Throw[]) {
    const [id, answer] = script.shift() ?? ['nothing', 0];
    const { question } = this.runner;
    if (question.id !== id) {
      throw new Error(`Asked ${question.id} for ${question.subject}, where the script has ${id}.`);
    }
    if (typeof answer === 'number') return this.runner.answer({ by: 'hand', roll: answer });
    if (question.kind === 'tally') return this.runner.answer({ by: 'tally', counts: answer });
    if (question.kind === 'deal') return this.runner.answer({ by: 'name', winner: answer });
    const row = question.options.findIndex((option) => option.id === answer) + 1;
    return this.runner.answer({ by: 'pick', row });
  }
}
