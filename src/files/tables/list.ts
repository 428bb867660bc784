import { isDie, scoresOf } from '../../engine';
import { dieIn, unmodified } from './die-names';
import { captionOf, isPageMark, roleOf } from './headings';
import { isLowerCase, type Line } from './lines';
import type { RawTable } from './raw-table';

// A list with no numbers, as it is typed, or as a copy from a web page leaves it.

const FEWEST = 3;

function rowsFor(items: Line[], scores: number[]): RawTable['rows'] {
  return items.map(({ words, where }, index) => {
    const score = scores[index] ?? index + 1;
    return { from: score, to: score, text: words, where };
  });
}

/** With a die named above them, there must be a line for each of its scores. */
export function underDie(lines: Line[]): RawTable | undefined {
  const start = lines.findIndex(({ words }) => dieIn(words)) + 1;
  const caption = captionOf(lines.slice(0, start));
  const die = unmodified(caption.die ?? '');
  const scores = isDie(die) ? [...scoresOf(die).keys()] : [];
  const items = lines.slice(start).filter(({ words }) => !isPageMark(words));
  const left = [...caption.left, ...lines.slice(start).filter(({ words }) => isPageMark(words))];
  return start > 0 && scores.length === items.length
    ? { ...caption, rows: rowsFor(items, scores), left }
    : undefined;
}

/** How many lines at the top are a title and not items. */
function countTitles(lines: Line[]): number {
  const bulleted = lines.findIndex(({ mark }) => mark === 'bullet');
  if (bulleted >= 0) return bulleted;
  const marked = lines.findIndex(({ mark }) => mark !== 'title');
  const [first, second, third] = lines;
  const isSetApart = second?.isAfterBlank === true && third?.isAfterBlank === false;
  if (marked !== 0) return marked < 0 ? lines.length : marked;
  return isSetApart || first?.words.endsWith(':') || dieIn(first?.words ?? '') ? 1 : 0;
}

/** An empty spreadsheet's headings and separators are no items. */
function isItem({ words }: Line): boolean {
  return !/^[,;| ]+$/.test(words) && !(/[,;|]/.test(words) && words.split(/[,;|]/).every(roleOf));
}

export function unnumbered(lines: Line[]): RawTable | undefined {
  const start = countTitles(lines);
  const caption = captionOf(lines.slice(0, start));
  const isBulleted = lines[start]?.mark === 'bullet';
  const [items, left]: [Line[], Line[]] = [[], []];
  for (const line of lines.slice(start)) {
    const above = items.at(-1);
    if (isPageMark(line.words)) left.push(line);
    else if (line.mark === (isBulleted ? 'bullet' : undefined)) items.push({ ...line });
    else if (above && !line.mark && !line.isAfterBlank && left.length === 0)
      above.words += ` ${line.words}`;
    else left.push(line);
  }
  // Paragraphs, or lines that begin in mid-sentence, are prose and not a list.
  const kinds = items.slice(1).map(({ isAfterBlank }) => isAfterBlank);
  const isEven =
    new Set(kinds).size === 1 && new Set(items.map(({ words }) => isLowerCase(words))).size === 1;
  if (items.length < FEWEST || !(isBulleted || isEven) || !items.every(isItem)) return undefined;
  return {
    ...caption,
    rows: rowsFor(items, []),
    left: [...caption.left, ...left],
    notes: [`It has no rolls, so each of its ${items.length} lines is taken as one score.`],
  };
}
