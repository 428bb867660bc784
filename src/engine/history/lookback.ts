import type { Entry } from '../rules/rules';
import { copyOf } from '../util/objects';
import { sumOf } from '../util/sums';
import { journalOf, type Timeline, wind } from './history';
import type { Position } from './position';

/** Looks through a game's past without disturbing it. */
export class Lookback {
  readonly position: Position;
  readonly journal: Entry[];
  /** The record that is the present. */
  readonly end: number;
  cursor: number;
  /** How much of the journal had happened at the cursor. */
  told: number;
  private readonly records: Timeline['records'];

  constructor(timeline: Readonly<Timeline>) {
    this.position = copyOf(timeline.position);
    this.journal = journalOf(timeline);
    this.records = timeline.records.slice(0, timeline.cursor);
    this.end = this.cursor = timeline.cursor;
    this.told = this.journal.length;
  }

  /** The first turn whose start the history holds. */
  get firstTurn(): number {
    return this.records[0]?.turn ?? this.position.state.turn;
  }

  /** The cursor just after a turn has opened; the present, for one that has not. */
  startOf(turn: number): number {
    return this.records.findIndex((record) => record.turn >= turn) + 1 || this.end;
  }

  moveTo(cursor: number): void {
    const between = this.records.slice(
      Math.min(cursor, this.cursor),
      Math.max(cursor, this.cursor),
    );
    const events = sumOf(between, (record) => record.events.length);
    this.told += cursor > this.cursor ? events : -events;
    wind(this.position, this.records, this.cursor, cursor);
    this.cursor = cursor;
  }
}
