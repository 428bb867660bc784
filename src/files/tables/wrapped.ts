import { isPageMark, isRemark } from './headings';
import { isLowerCase, type Line } from './lines';
import { follows, isSingle, type Opening } from './ranges';
import {
  checkLength,
  checkRowCount,
  quoted,
  type Range,
  type RawRow,
  refuseAt,
  type Words,
} from './raw-table';

// Rows that wrap over lines and pages. The trouble is to tell a number that begins a row from one
// that belongs to the words, and the rest of a row from whatever else was on the page.

export interface Gathered {
  rows: RawRow[];
  left: Words[];
  /** Lines that might not have belonged to the row that they were put in. */
  joined: Words[];
}

const MOST_WRAPS = 1000;

/** Words that no sentence ends with. */
const DANGLING =
  /(?:.[,:;–—-]|\b(?:the|an?|of|from|to|with|by|at|for|into|and|or|but|his|her|their|its|your|than|[Ll]oses?|[Gg]ains?|[Tt]akes?))$/;

function isUnfinished({ text }: RawRow): boolean {
  return DANGLING.test(text.slice(-12));
}

function isSentence(text: string): boolean {
  return /[.!?。][”"')]?$/.test(text.slice(-2));
}

/** A line that begins with a number, and what stands round it. */
interface Doubt extends Opening {
  /** The row above, with its words so far. */
  above: RawRow;
  next: Range | undefined;
  /** The die's highest score, if it is named. */
  top: number;
}

/** A roll on a line of its own may have a number for its words. */
function isWordsOfRoll({ range, text, above, next }: Doubt): boolean {
  if (follows(next, above)) return true;
  if (follows(range, above)) return !next && text === '' && isSingle(range);
  return text !== '' || isSingle(range);
}

/** Whether a line such as "2 hours finding the way" only carries on the row above it. */
function carriesOn(doubt: Doubt): boolean {
  const { range, text, above, next, top } = doubt;
  if (above.text === '') return isWordsOfRoll(doubt);
  const isLower = isLowerCase(text) && !isLowerCase(above.text);
  const isMidSentence = isLower || isUnfinished(above);
  if (above.isPercent) return isLower && !range.isPercent;
  if (follows(next, above)) return text === '' ? !follows(range, above) : isMidSentence;
  if (follows(range, above) && range.from <= top) return false;
  if (range.isPercent || (range.to > 0 && range.to <= above.to && isLower)) return isLower;
  // A table may run from the top down.
  if (follows(above, range)) return false;
  if (follows(next, range) || (range.to === 0 && !isUnfinished(above))) return false;
  return isMidSentence && (isSingle(range) || range.from > top);
}

/** A page's number, bare or before the book's name, is out of the rows' order. */
function isFolio({ range, text, above, next, top }: Doubt): boolean {
  if (above.text === '' || range.to <= 0 || range.isPercent) return false;
  if (!isSingle(range) || follows(range, above)) return false;
  const isAfterEnd = above.to >= top || range.from > 2 * above.to;
  return follows(next, above) || (text === '' && !follows(next, range) && isAfterEnd);
}

function append(row: RawRow, rest: string): void {
  // The hyphen stays, since nothing tells "half-" from "find-" at the end of a line.
  row.text = /\p{L}-$/u.test(row.text.slice(-2))
    ? row.text + rest
    : `${row.text} ${rest}`.trimStart();
}

function checkHasNoRoll({ words, where, opening, mark }: Line): void {
  if (opening || mark === 'sub' || !/^\d{1,4}[-–]\S* \p{Lu}/u.test(words)) return;
  refuseAt(where, `${quoted(words)} does not begin with a roll. Join it to its row, or remove it`);
}

/** Shares out the lines under a row, down to the next, between that row and the rest of the page. */
function shareOut(lines: Line[], breaks: boolean[], isLast: boolean, into: Gathered): void {
  const [before, row] = [into.rows.at(-2), into.rows.at(-1)];
  if (!row) return;
  const lastBreak = breaks.lastIndexOf(true);
  const isCutByPage = (): boolean =>
    lastBreak >= 0 &&
    !isSentence(row.text) &&
    (isSentence(before?.text ?? '') || row.text.slice(0, 2000).includes('. '));
  let [isApart, isOver] = [false, false];
  for (const [index, line] of lines.entries()) {
    const { words } = line;
    if (breaks[index] || line.mark === 'title' || isOver) {
      // Headings that come again hold nothing new.
      if (!breaks[index] || line.opening || isPageMark(words)) into.left.push(line);
      isOver ||= isLast && index > lastBreak;
      isApart = true;
      continue;
    }
    if (row.text !== '') checkHasNoRoll(line);
    const isRunningHead = breaks[index + 1] === true && isSentence(row.text) && !isSentence(words);
    isApart ||= line.isAfterBlank || isRunningHead || (isRemark(words) && !/^note/i.test(words));
    const isParagraph = !isLast && !isRemark(words) && (isSentence(words) || words.length > 50);
    const belongs =
      !isApart ||
      row.text === '' ||
      isLowerCase(words) ||
      isParagraph ||
      isUnfinished(row) ||
      isCutByPage();
    if (!belongs) {
      into.left.push(line);
      isOver = isLast && index > lastBreak;
      continue;
    }
    // In the last row, a number cannot be checked against the next roll.
    if (row.text !== '' && (isApart || (isLast && line.opening))) into.joined.push(line);
    append(row, words);
    // The first line may hold several rows, run together.
    if (index > MOST_WRAPS) checkLength(row);
    isApart = false;
  }
}

/** `headings` are the lines above the rows, which come again on each page. */
export function rowsIn(lines: Line[], headings: Set<string>, top: number): Gathered {
  const gathered: Gathered = { rows: [], left: [], joined: [] };
  const { rows } = gathered;
  const starts = lines.flatMap(({ opening }) => (opening ? [opening.range] : []));
  let [under, breaks]: [Line[], boolean[]] = [[], []];
  let [seen, tail] = [0, ''];
  for (const [index, line] of lines.entries()) {
    const { opening, words, where, isAfterBlank } = line;
    const above = rows.at(-1);
    if (opening) seen++;
    const doubt = opening &&
      above && {
        ...opening,
        above: { ...above, text: `${above.text} ${tail}`.trim() },
        next: starts[seen],
        top,
      };
    const isAlone =
      isAfterBlank && (opening?.text === '' || lines[index + 1]?.isAfterBlank !== false);
    const isBreak = doubt ? isAlone && isFolio(doubt) : isPageMark(words) || headings.has(words);
    if (opening && !(doubt && (isBreak || carriesOn(doubt)))) {
      shareOut(under, breaks, false, gathered);
      [under, breaks, tail] = [[], [], ''];
      checkRowCount(rows.push({ ...opening.range, text: opening.text, where }));
    } else {
      under.push(line);
      breaks.push(isBreak);
      if (!isBreak) tail = words;
    }
  }
  shareOut(under, breaks, true, gathered);
  return gathered;
}
