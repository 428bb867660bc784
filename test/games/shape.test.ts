import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list';

/** All that stands at the top of a game's folder. Whatever else it needs goes in `parts/`. */
const TOP = [
  'codex.ts',
  'events.ts',
  'faults.ts',
  'figures.ts',
  'game.ts',
  'pieces.ts',
  'rules',
  'scenario.ts',
  'scenarios',
  'state.ts',
  'tables.ts',
  'tasks.ts',
  'view',
  'words',
];

const INSIDE = {
  rules: ['commands.ts', 'lookup.ts', 'start.ts', 'steps.ts'],
  words: ['chronicle.ts', 'names.ts', 'questions.ts', 'rule-book.ts', 'verdict.ts'],
  view: [
    'Board.tsx',
    'Council.tsx',
    'Inspector.tsx',
    'Legend.tsx',
    'Reckoning.tsx',
    'Roster.tsx',
    'RuleBook.tsx',
    'Tracks.tsx',
    'hooks.ts',
    'keys.ts',
    'pacing.ts',
    'screen.ts',
  ],
  'view/setup': ['Setup.tsx'],
};

describe.each(GAMES)('the folder of $name', ({ id }) => {
  const filesIn = (folder) => readdirSync(`src/games/${id}/${folder}`).sort();

  test('has the same files at its top as every other', () => {
    expect(filesIn('').filter((name) => !['parts', 'migrations'].includes(name))).toEqual(TOP);
  });

  test.each(Object.entries(INSIDE))('has the usual files in %s', (folder, usual) => {
    expect(filesIn(folder)).toEqual(expect.arrayContaining(usual));
  });
});
