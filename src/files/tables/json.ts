import * as z from 'zod/mini';
import { inspect, Refusal } from '../../engine';
import { parseJson } from '../text/decode';
import { dieAt, readFoundry, score, words } from './foundry';
import { checkRowCount, checkTableCount, type Part, type RawTable, tidy } from './raw-table';

/** What `warpath table --json` prints. */
const ownTable = z.object({
  name: words,
  die: words,
  rows: z.array(z.object({ from: score, to: score, text: z.string() })),
});

function memberOf(json: unknown, key: string): unknown {
  return typeof json === 'object' && json !== null ? Reflect.get(json, key) : undefined;
}

function hasList(json: unknown, key: string): boolean {
  const list = memberOf(json, key);
  // Counted first, so that a huge list is refused before each entry is inspected.
  if (Array.isArray(list)) checkRowCount(list.length);
  return Array.isArray(list);
}

function rawTableOf(json: unknown): RawTable {
  if (hasList(json, 'results')) return readFoundry(json);
  if (!hasList(json, 'rows')) {
    throw new Refusal('It is JSON, but not a Foundry VTT table: it has no list of "results".');
  }
  const { name, die, rows } = inspect(ownTable, json);
  return {
    name: tidy(name ?? ''),
    die: dieAt('die', die),
    isExact: true,
    rows: rows.map((row, index) => ({ ...row, text: tidy(row.text), where: `row ${index + 1}` })),
  };
}

/** A table, a list of them, or one to a line as in a Foundry compendium's .db file. */
function entriesIn(text: string): unknown[] {
  if (/^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text)) {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    checkTableCount(lines.length);
    return lines.map(parseJson);
  }
  const json = parseJson(text);
  const list = memberOf(json, 'tables') ?? json;
  const isTable = (entry: unknown): unknown =>
    memberOf(entry, 'results') ?? memberOf(entry, 'rows');
  return Array.isArray(list) && list.some(isTable) ? list : [json];
}

export function readJson(text: string): Part[] {
  const entries = entriesIn(text);
  checkTableCount(entries.length);
  return entries.map((entry, index) => {
    const name = memberOf(entry, 'name');
    return {
      where: `table ${index + 1}`,
      name: typeof name === 'string' ? tidy(name) : undefined,
      read: () => rawTableOf(entry),
    };
  });
}
