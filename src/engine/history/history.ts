import * as z from 'zod/mini';
import type { Game } from '../game/game';
import type { Entry, GameState } from '../rules/rules';
import { memoize } from '../util/memoize';
import { copyOf } from '../util/objects';
import { apply, type Change, inverseOf } from './changes';
import { copyOfPosition, type Position } from './position';

/** What happened between two positions, in a form that can be applied both ways. */
export interface HistoryRecord {
  /** The turn at its end. */
  turn: number;
  /** What the player did to begin it. Null where play only ran on. */
  action: 'answer' | 'command' | null;
  change: Change;
  events: Entry[];
}

function changesScenario({ change }: Pick<HistoryRecord, 'change'>): boolean {
  const inState: unknown = change && 'state' in change ? change.state : undefined;
  return typeof inState === 'object' && inState !== null && 'scenario' in inState;
}

/** Takes a position from one place in the records to another, in place. */
export function wind(
  position: unknown,
  records: readonly Pick<HistoryRecord, 'change'>[],
  from: number,
  to: number,
): void {
  for (const { change } of records.slice(from, to)) apply(position, change);
  for (const { change } of records.slice(to, from).toReversed()) apply(position, inverseOf(change));
}

/** A position, and the records that lead to it and on from it. */
export interface Past {
  position: Position;
  records: readonly Pick<HistoryRecord, 'change'>[];
  cursor: number;
}

function wound(from: Past, cursor: number): Position {
  const between = from.records.slice(Math.min(cursor, from.cursor), Math.max(cursor, from.cursor));
  // While the scenario is shared, the routes and the drawn map that go with it are kept.
  const position = (between.some(changesScenario) ? copyOf : copyOfPosition)(from.position);
  wind(position, from.records, from.cursor, cursor);
  return position;
}

/** For a state whose scenario has been checked before, which is a third of the work. */
export const stateBesideScenario = memoize(
  ({ schemas }: Game) =>
    z.extend(schemas.state as unknown as z.ZodMiniObject, {
      scenario: z.unknown(),
    }) as unknown as z.ZodMiniType<GameState>,
);

/** A copy of the position at another place in the records, unless they are too damaged to give one. */
export function positionAt(game: Game, from: Past, cursor: number): Position | undefined {
  try {
    const position = wound(from, cursor);
    const { state } = position;
    if (cursor === from.cursor) return position;
    const isChecked = state.scenario === from.position.state.scenario;
    const schema = isChecked ? stateBesideScenario(game) : game.schemas.state;
    return schema.safeParse(state).success && !game.validateState(state) ? position : undefined;
  } catch {
    return undefined;
  }
}

/** Every moment, as undo and redo reach it: from the present to the start, then on to the end. */
export function* momentsIn(present: Past): Generator<Past> {
  const { records } = present;
  const step = (from: Past, cursor: number): Past => ({
    records,
    cursor,
    position: wound(from, cursor),
  });
  yield present;
  for (let at = present; at.cursor > 0;) yield (at = step(at, at.cursor - 1));
  for (let at = present; at.cursor < records.length;) yield (at = step(at, at.cursor + 1));
}

/** A whole game at one moment, with all that went before and all that has been undone. */
export interface Timeline {
  position: Position;
  /** The journal from before the first record. */
  prelude: Entry[];
  records: HistoryRecord[];
  /** How many records lead to the position. Those after it can be redone. */
  cursor: number;
}

export function journalOf({ prelude, records, cursor }: Omit<Timeline, 'position'>): Entry[] {
  const journal = [...prelude];
  // Every undo comes here, and `flatMap` is many times slower.
  for (const { events } of records.slice(0, cursor))
    for (const event of events) journal.push(event);
  return journal;
}
