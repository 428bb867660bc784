import type { Game } from '../../engine';
import { type Grid, gridReference } from '../../terrain';
import { csvText } from '../text/escapes';
import type { Diary } from './compile';

/** Fields that have a column to themselves. */
const DICE = ['table', 'roll', 'modifier', 'outcome'];
const DICE_HEADS = ['Table', 'Roll', 'Modifier', 'Outcome'];

/** Whole tables, which would not fit a spreadsheet's cell. */
const TABLES = 'replaced';

/** Fields that hold words, even if those look like an id. */
const WORDS = new Set(['text', 'name', 'title', 'chosen', 'commander', 'successor']);

/** Numbers each kind of piece afresh, in the order in which the player first heard of them. */
function renumbering(secretIds: RegExp | undefined): (field: string, value: unknown) => unknown {
  const kinds = new Map<string, Map<string, number>>();
  return (field, value) => {
    if (typeof value !== 'string' || WORDS.has(field)) return value;
    const kind = secretIds?.exec(value)?.[1];
    if (kind === undefined) return value;
    const numbers = kinds.get(kind) ?? new Map<string, number>();
    kinds.set(kind, numbers.set(value, numbers.get(value) ?? numbers.size + 1));
    return `${kind}-${numbers.get(value)}`;
  };
}

/** A row for every entry, of whatever type. What has no column of its own goes in the last. */
export function csvOf({ view, lines, turnWord, secretIds }: Diary, game: Game, grid: Grid): string {
  const sentences = new Map(lines.map(({ index, text }) => [index, text]));
  const renumbered = renumbering(secretIds);
  const rows = view.journal.slice(0, view.told).map((entry, index) => {
    const { turn, type, subject, square, ...rest } = entry;
    const fields = new Map<string, unknown>(Object.entries(rest));
    const details = [...fields].filter(([name]) => !DICE.includes(name) && name !== TABLES);
    return [
      turn,
      game.nameOfTurn(view.state, turn),
      type,
      subject === null ? '' : game.nameOf(view, subject, entry),
      square === null ? '' : gridReference(grid, square),
      sentences.get(index),
      ...DICE.map((name) => fields.get(name)),
      details.length > 0 ? JSON.stringify(Object.fromEntries(details), renumbered) : '',
    ];
  });
  const heads = [turnWord, 'When', 'Event', 'Who', 'Square', 'Chronicle', ...DICE_HEADS, 'Details'];
  return csvText([heads, ...rows]);
}
