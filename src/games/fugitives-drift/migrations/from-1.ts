import type { Migration, Old } from '../../../engine';

/** Printed tables that spoke our rulings, or left out part of the print: the old words, and the new. */
const REWORDED = new Map([
  ['Macphail, Vause or Masopha', 'Vause and Masopha'],
  [
    'Each turn that he rides with his spectacles.',
    'For Brickhill, as he rides with his spectacles.',
  ],
  [
    'Each turn, for each animal that nobody guides.',
    'Each turn, for each animal that nobody guides, from the way that it faces.',
  ],
]);

const reworded = (words: unknown): unknown => REWORDED.get(words as string) ?? words;

export const fromVersion1: Migration = {
  holds: {
    state: { men: 'man', animals: 'beast' },
    man: { mount: 'beast' },
    scenario: { tables: 'tables' },
    tables: { 'random-fugitive': 'table', marsh: 'table', 'loose-animal': 'table' },
    table: { rows: 'row' },
    entry: { replaced: 'table' },
  },
  convert: {
    // Every animal began each move facing the river, and a spent one was marked on its rider.
    beast: (beast: Old) => ({ ...beast, isSpent: false, facing: 'east' }),
    table: (table: Old) => ({ ...table, when: reworded(table.when) }),
    row: (row: Old) => ({ ...row, text: reworded(row.text) }),
  },
};
