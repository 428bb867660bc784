import { follows, type Opening, openingOf } from './ranges';
import { tidy, type Words } from './raw-table';

export interface Line extends Words {
  opening: Opening | undefined;
  isAfterBlank: boolean;
  /** What it began with: a bullet, the # or // of a title, or a roll within a row. */
  mark: 'bullet' | 'title' | 'sub' | undefined;
  indent: number;
}

export function isLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

/** "-1 Rout" begins a row only beside the row that it adjoins. Otherwise it is a modifier in the words. */
function withWeakOpeningsWeighed(lines: Line[]): Line[] {
  const opened = lines.filter(({ opening }) => opening);
  for (const [index, line] of opened.entries()) {
    const { range, text = '' } = line.opening ?? {};
    if (!range?.isWeak) continue;
    const [before, after] = [index - 1, index + 1].map((at) => opened[at]?.opening?.range);
    // A table may skip nought, or run from the top down.
    const isLowest =
      index === 0 &&
      range.to === -1 &&
      after?.from === 1 &&
      lines[lines.indexOf(line) + 1] === opened[1];
    const isInTurn =
      follows(after, range) ||
      follows(range, before) ||
      follows(before, range) ||
      follows(range, after);
    const isAmid = before !== undefined && follows(after, before);
    if (isAmid || isLowerCase(text) || !(isInTurn || isLowest)) line.opening = undefined;
  }
  return lines;
}

/** A list that is indented under a row, and begins again at 1, is part of that row's words. */
function withSubListsClosed(lines: Line[]): Line[] {
  let [rowIndent, subIndent] = [Infinity, Infinity];
  for (const line of lines) {
    if (!line.opening) continue;
    if (line.indent < subIndent) {
      const isSub = line.indent >= rowIndent + 2 && line.opening.range.from === 1;
      subIndent = isSub ? line.indent : Infinity;
    }
    if (line.indent >= subIndent)
      Object.assign(line, { opening: undefined, isAfterBlank: false, mark: 'sub' });
    else rowIndent = line.indent;
  }
  return lines;
}

/** The lines that hold anything. `skipped` is how many of the file's come before these. */
export function linesOf(raw: string[], skipped: number): Line[] {
  const tidied = raw.map(tidy);
  const lines = tidied.flatMap((whole, index): Line[] => {
    if (/^[-=_*# ]*$/.test(whole)) return [];
    const [marks = '', bullet] = /^(?:([-*+•·▪◦] (?!\d+ ?-$))|#{1,6} |\/\/ ?)/.exec(whole) ?? [];
    const words = whole.slice(marks.length);
    const mark = bullet ? 'bullet' : marks ? 'title' : undefined;
    return [
      {
        words,
        where: `line ${skipped + index + 1}`,
        opening: mark === 'title' ? undefined : openingOf(words),
        isAfterBlank: tidied[index - 1] === '',
        mark,
        indent: /^[ \t]*/.exec(raw[index] ?? '')?.[0].replaceAll('\t', '    ').length ?? 0,
      },
    ];
  });
  return withWeakOpeningsWeighed(withSubListsClosed(lines));
}
