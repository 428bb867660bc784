import { Random } from '../dice/random';
import type { Game } from '../game/game';
import { changeBetween } from '../history/changes';
import { type HistoryRecord, journalOf, positionAt, type Timeline } from '../history/history';
import { type Child, copyOfPosition, type Position } from '../history/position';
import type { Reply } from '../questions/answers';
import type { Question } from '../questions/questions';
import type { Answer } from '../questions/schemas';
import type { RuleSet } from '../rule-set/rule-set';
import type { Command, Entry, GameState } from '../rules/rules';
import { copyBeside, copyOf } from '../util/objects';
import { Refusal } from '../util/refusal';
import { type Misfit, Runner } from './runner';

/** A game in play that keeps its history. History is stored, never worked out again by the rules. */
export class Playthrough {
  private runner: Runner;
  private readonly kept: Timeline;
  /** How much of the journal the records already hold. */
  private recorded: number;
  private action: HistoryRecord['action'] = null;
  /** Reopening a step is no play: until there is some, what is stored and what can be redone stand. */
  private isAhead = false;

  constructor(
    readonly game: Game,
    readonly seed: string,
    timeline: Timeline,
  ) {
    this.kept = {
      ...timeline,
      position: copyOf(timeline.position),
      records: [...timeline.records],
    };
    const journal = journalOf(timeline);
    this.recorded = journal.length;
    this.runner = new Runner(game.rules, copyOfPosition(this.kept.position), journal);
  }

  static begin(game: Game, seed: string, scenario: unknown = game.generate(seed)): Playthrough {
    const labelled = game.ruleSetSpecOf(scenario).withTrueSources(scenario as RuleSet);
    const { state, journal } = game.start(labelled, seed);
    const position = { state, waiting: null, pending: [] };
    return new Playthrough(game, seed, { position, prelude: journal, records: [], cursor: 0 });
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

  get child(): Child | undefined {
    return this.runner.position.child;
  }

  get misfit(): Misfit | null {
    return this.runner.misfit;
  }

  /** Everything up to this moment. It is lent, not copied: read it and let it go. */
  get timeline(): Readonly<Timeline> {
    this.seal();
    return this.kept;
  }

  get canUndo(): boolean {
    return this.action !== null || this.undoTarget() >= 0;
  }

  get canRedo(): boolean {
    return this.action === null && this.kept.cursor < this.kept.records.length;
  }

  advance(): void {
    const { turn } = this.state;
    this.runner.advance();
    this.isAhead = true;
    // A record ends at each turn's start, which is where the timeline stops.
    if (this.state.turn !== turn) this.seal();
  }

  answer(reply: Reply): Answer {
    // Undo does not stop at a roll that was made in silence.
    return this.act(this.question?.isHidden ? null : 'answer', () => this.runner.answer(reply));
  }

  /** Lets the app make a routine roll, which goes into the same record as whatever led to it. */
  answerInPassing(): void {
    this.runOn(() => this.runner.answer({ by: 'app' }));
  }

  command(command: Command): void {
    this.act('command', () => this.runner.command(command));
  }

  /** Begins a child game, or with none, gives one up. */
  holdChild(child: Child | undefined): void {
    this.act('command', () => {
      if (child) this.runner.position.child = child;
      else delete this.runner.position.child;
    });
  }

  /** Changes the position as part of whatever was last done. */
  runOn(deed: () => unknown): void {
    deed();
    this.isAhead = true;
  }

  /** Without this, the same roll always gives the same dice. */
  freshDice(seed: string): void {
    this.seal();
    (this.child ?? this).state.dice = Random.fromSeed(`fresh dice ${seed}`).state;
    this.isAhead = true;
    this.seal();
  }

  /** Takes back the last answer or command, and all that came of it. */
  undo(): void {
    this.seal();
    const target = this.undoTarget();
    if (target >= 0) this.moveTo(target);
  }

  redo(): void {
    this.seal();
    const { records, cursor } = this.kept;
    let target = Math.min(cursor + 1, records.length);
    while (records[target]?.action === null) target++;
    this.moveTo(target);
  }

  /** Throws away whatever has happened since the last record, as after a rule has failed. */
  revert(): void {
    this.action = null;
    this.moveTo(this.kept.cursor);
  }

  /** A new game that shares this one's history as far as a record, and nothing after. */
  branch(cursor: number): Playthrough {
    const { prelude, records } = this.timeline;
    const timeline = { position: this.positionAt(cursor), prelude, cursor };
    return new Playthrough(this.game, this.seed, {
      ...timeline,
      records: records.slice(0, cursor),
    });
  }

  private positionAt(cursor: number): Position {
    const position = positionAt(this.game, this.kept, cursor);
    if (position) return position;
    throw new Refusal('The history does not lead there: it was damaged, or the save was edited.');
  }

  private moveTo(cursor: number): void {
    const position = this.positionAt(cursor);
    const journal = journalOf({ ...this.kept, cursor });
    const recorded = journal.length;
    this.runner = new Runner(this.game.rules, copyOfPosition(position), journal);
    this.kept.position = position;
    this.kept.cursor = cursor;
    this.recorded = recorded;
    this.isAhead = false;
  }

  private undoTarget(): number {
    let target = this.kept.cursor - 1;
    while (this.kept.records[target]?.action === null) target--;
    return target;
  }

  /** Changes the position in a record of its own, at which undo stops unless it has no action. */
  act<Result>(action: HistoryRecord['action'], deed: () => Result): Result {
    this.seal();
    const result = deed();
    this.action = action;
    this.isAhead = true;
    return result;
  }

  /** Closes a record on whatever has changed. Anything that could have been redone is dropped. */
  seal(): void {
    if (!this.isAhead) return;
    const { state } = this;
    // A new scenario is copied once. From then on it is shared, and so is never compared again.
    if (state.scenario !== this.kept.position.state.scenario)
      state.scenario = copyOf(state.scenario);
    // What is shared is not compared, and most of a state is the same from one record to the next.
    const position = copyBeside(this.runner.position, this.kept.position);
    // The next record knows an unchanged scenario by its being the very same object.
    position.state.scenario = state.scenario;
    const change = changeBetween(this.kept.position, position);
    const events = this.runner.journal.slice(this.recorded);
    if (change || events.length > 0) {
      const record = { turn: this.state.turn, action: this.action, change, events };
      this.kept.records.splice(this.kept.cursor++, Infinity, record);
      this.recorded += events.length;
    }
    this.kept.position = position;
    this.action = null;
    this.isAhead = false;
  }
}
