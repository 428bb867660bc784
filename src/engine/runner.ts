import { briefingOf } from '../battle/odds';
import type { Fielding } from '../battle/skirmish';
import { type Answer, fits, type Reply, resolve } from './answers';
import type { Command, Entry, GameState, Happening, Rules, Task, Umpire } from './game';
import type { Question, Step } from './questions';
import { Random } from './random';
import { Refusal } from './refusal';

/** Everything needed to go on exactly. */
export interface Position<State extends GameState = GameState> {
  state: State;
  /** The id of the open question, if there is one. */
  waiting: string | null;
  /** If that question is a fight, who is in it. */
  fighters?: string[];
  /** What the open step has been told so far. */
  pending: Answer[];
  child?: Child;
}

/** Another game, which is being played to answer the open question. */
export interface Child extends Omit<Position, 'child'>, Fielding {
  game: string;
  journal: Entry[];
}

/** A step was started again, and did not come back to the question that was waiting. */
export interface Misfit {
  /** Whether a command brought it about. If not, a rule has changed since the position was stored. */
  isByCommand: boolean;
  /** The answers that no longer apply. */
  answers: Answer[];
  /** The game that was settling a fight which is no longer asked. */
  child?: Child;
}

function fightersIn(question: Question): string[] | undefined {
  return briefingOf(question)?.sides.flatMap(({ contingents }) => contingents.map(({ id }) => id));
}

/** Runs any game's steps, and stops at every question. */
export class Runner<State extends GameState = GameState, Event extends Happening = Happening> {
  question: Question | null = null;
  /** From the last time that the open step was started again. */
  misfit: Misfit | null = null;
  private step: Step | null = null;
  private following: Task[] = [];
  /** How much of the journal the player's seat has taken in. */
  private takenIn: number;
  private readonly umpire: Umpire<State, Event>;

  constructor(
    private readonly rules: Rules<State, Event>,
    readonly position: Position<State>,
    readonly journal: Entry<Event>[] = [],
  ) {
    const { state } = position;
    this.takenIn = journal.length;
    this.umpire = {
      state,
      record: (event): void => this.enter(event),
      next: (...tasks): void => {
        for (const task of tasks) this.following.push(task);
      },
    };
    this.reopen(false);
  }

  get state(): State {
    return this.position.state;
  }

  get finished(): boolean {
    return this.state.queue.length === 0;
  }

  /** Runs the next step until it is done or asks something. */
  advance(): void {
    const task = this.state.queue[0];
    if (this.question || !task) return;
    this.step = this.rules.run(this.umpire, task) ?? null;
    this.carryOn(this.step?.next());
  }

  answer(reply: Reply): Answer {
    if (!this.question || !this.step) throw new Refusal('No question is open.');
    const answer = this.settle(this.question, reply);
    delete this.position.child;
    this.feed(answer);
    return answer;
  }

  /**
   * Applies a command, then starts the open step again with the answers that still fit. A command
   * that leaves the open step with no purpose takes it out of the queue.
   */
  command(command: Command): void {
    const open = this.question && this.state.queue[0];
    this.following = [];
    const step = this.rules.obey(this.umpire, command);
    let asked = step?.next();
    while (asked && !asked.done) {
      asked = step?.next(this.settle(asked.value, command.reply ?? { by: 'app' }));
    }
    this.takeIn();
    const isStillOpen = !!open && this.state.queue.includes(open);
    this.state.queue.splice(isStillOpen ? 1 : 0, 0, ...this.following);
    this.reopen(true, isStillOpen);
  }

  /** Rebuilds the open step, which is the only thing that is ever replayed. */
  private reopen(isByCommand: boolean, isStillOpen = this.position.waiting !== null): void {
    const { pending: answers, waiting, fighters, child } = this.position;
    this.question = null;
    this.following = [];
    this.position.pending = [];
    if (isStillOpen) this.advance();
    else this.waitFor(null);
    let kept = 0;
    for (const answer of answers) {
      if (!this.question || !fits(answer, this.question)) break;
      this.feed(answer);
      kept++;
    }
    const isSameFight = !fighters || fighters.join() === this.position.fighters?.join();
    const isSame = kept === answers.length && this.position.waiting === waiting && isSameFight;
    // A command can change the fight's men or ground under a game that was set up for it.
    const keepsChild = isSame && !isByCommand && this.position.fighters !== undefined;
    if (child && !keepsChild) delete this.position.child;
    const isWhole = isSame && this.position.child === child;
    this.misfit = isWhole ? null : { isByCommand, answers: answers.slice(kept), child };
  }

  private settle(question: Question, reply: Reply): Answer {
    const random = Random.fromState(this.state.dice);
    const answer = resolve(question, reply, random);
    this.state.dice = random.state;
    this.enter(answer);
    return answer;
  }

  private get seating(): Rules<State, Event>['seating'] {
    return this.rules.seating?.isTaken(this.state) ? this.rules.seating : undefined;
  }

  protected enter(event: Event | Answer): void {
    const entry: Entry<Event> = Object.assign({ turn: this.state.turn }, event);
    if (this.seating?.sees(this.state, entry) === false) entry.unseen = true;
    this.journal.push(entry);
  }

  private takeIn(): void {
    this.seating?.takeIn(this.umpire, () => {
      const fresh = this.journal.slice(this.takenIn);
      this.takenIn = this.journal.length;
      return fresh;
    });
    this.takenIn = this.journal.length;
  }

  private feed(answer: Answer): void {
    this.position.pending.push(answer);
    this.carryOn(this.step?.next(answer));
  }

  private carryOn(result: IteratorResult<Question, void> | undefined): void {
    if (result && !result.done) {
      this.question = this.seating?.frame(this.state, result.value) ?? result.value;
      return this.waitFor(result.value);
    }
    this.takeIn();
    this.state.queue.shift();
    if (this.following.length > 0) {
      for (const task of this.state.queue) this.following.push(task);
      this.state.queue = this.following;
      this.following = [];
    }
    this.question = null;
    this.waitFor(null);
    if (this.position.pending.length > 0) this.position.pending = [];
  }

  private waitFor(question: Question | null): void {
    const { position } = this;
    position.waiting = question?.id ?? null;
    const fighters = question && fightersIn(question);
    // Deleting a key would slow every later use of the position.
    if (fighters ?? position.fighters) position.fighters = fighters ?? undefined;
  }
}

interface Playable extends Pick<Runner, 'finished' | 'question' | 'answer' | 'advance'> {
  answerInPassing?(): void;
}

/** Lets the app answer everything, until the game ends or `stop` says so between steps. */
export function playOn(runner: Playable, stop: () => boolean = (): boolean => false): void {
  while (!runner.finished) {
    if (runner.question?.isRoutine && runner.answerInPassing) runner.answerInPassing();
    else if (runner.question) runner.answer({ by: 'app' });
    else if (stop()) return;
    else runner.advance();
  }
}
