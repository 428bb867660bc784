import { readFileSync } from 'node:fs';
import { Refusal } from '../../../src/engine';
import { readTables, textIn } from '../../../src/files';

export const samplePath = (name) => `test/fixtures/tables/${name}`;
export const sample = (name) => readFileSync(samplePath(name));
export const readings = JSON.parse(String(sample('readings.json')));

/** The one table of a file, with its notes. */
export function readOne(source) {
  const [found, ...others] = readTables(textIn(source));
  if (others.length > 0) throw new Refusal(`It holds ${others.length + 1} tables.`);
  if ('cause' in found) throw new Refusal(found.cause);
  return found;
}

export const readTable = (source) => readOne(source).table;

export const briefly = ({ die, rows }) =>
  [die, ...rows.map(({ from, to, text }) => `${from}-${to} ${text}`)].join(' / ');
