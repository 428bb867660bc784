import type { Sitting } from '../store/table';
import { gridReference } from '../terrain/ground';
import type { Diary } from './compile';

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a formula could begin. That is not only at a cell's start: a spreadsheet that expects
 * semicolons or tabs ignores our quotes, and starts a cell after each of those and each line break.
 */
const FORMULA = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Fields that have a column to themselves. */
const DICE = ['table', 'roll', 'modifier', 'outcome'];
const DICE_HEADS = ['Table', 'Roll', 'Modifier', 'Outcome'];

function cell(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string' || value === '') return '';
  return `"${value.replace(FORMULA, "'").replaceAll('"', '""')}"`;
}

/** A row for every entry, of whatever type. What has no column of its own goes in the last. */
export function csvOf(
  { view, lines, turnWord }: Diary,
  { game, screen }: Pick<Sitting, 'game' | 'screen'>,
): string {
  const { ground } = screen.sheetOf(view.state);
  const sentences = new Map(lines.map(({ index, text }) => [index, text]));
  const rows = view.journal.slice(0, view.told).map((entry, index) => {
    const { turn, type, subject, square, ...rest } = entry;
    const fields = new Map<string, unknown>(Object.entries(rest));
    const details = [...fields].filter(([name]) => !DICE.includes(name));
    return [
      turn,
      game.nameOfTurn(view.state, turn),
      type,
      subject === null ? '' : screen.nameOf(view, subject),
      square === null ? '' : gridReference(ground, square),
      sentences.get(index),
      ...DICE.map((name) => fields.get(name)),
      details.length > 0 ? JSON.stringify(Object.fromEntries(details)) : '',
    ];
  });
  const heads = [turnWord, 'When', 'Event', 'Who', 'Square', 'Chronicle', ...DICE_HEADS, 'Details'];
  return BYTE_ORDER_MARK + [heads, ...rows].map((row) => `${row.map(cell).join()}\r\n`).join('');
}
