import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, it } from 'vitest';

// The project's own linter and settings, on a small tree with one wrong import in each file.

const REFUSED = {
  'engine/rules/up.ts': ["import '../../battle/fight';", '“engine” is below “battle”'],
  'engine/rules/type.ts': [
    "export type { A } from '../../battle/fight';",
    '“engine” is below “battle”',
  ],
  'engine/util/within.ts': ["import '../play/runner';", '“util” is below “play”'],
  'store/play/late.ts': ["void import('../../map/tiles/pen');", '“store” is below “map”'],
  'games/one/rules/words.ts': ["import '../words/names';", '“rules” is below “words”'],
  'games/one/rules/screen.ts': ["import '../view/Board';", '“games” is below “view”'],
  'games/one/rules/react.ts': ["import 'react/jsx-runtime';", 'This layer has no screen'],
  'games/one/view/other.ts': ["import '../../two/game';", 'No game imports another'],
  'ui/tray/game.ts': ["void import('../../games/one/game');", 'only through the registry'],
  'registry/early.ts': ["import '../games/one/game';", 'only through the registry'],
  'cli/store.ts': ["import '../store/play/pace';", 'The command has no screen'],
  'cli/screens.ts': ["import '../registry/screens';", 'The command has no screen'],
  'ui/tray/deep.ts': ["import '../../terrain/grid/grid';", 'Import this from src/terrain'],
  'files/disk.ts': ["import 'node:fs';", 'Only the command runs in Node'],
  'store/new/thing.ts': ["import '../play/pace';", 'Give “new” its place'],
  'ui/dice/ring.ts': ["import type { B } from './back';\nexport type A = B[];", 'no-cycle'],
  'ui/dice/back.ts': ["import type { A } from './ring';\nexport type B = { a: A };", 'no-cycle'],
};

const ALLOWED = {
  'battle/fight.ts': "import '../engine/play/runner';",
  'games/one/view/Board.ts': "import '../../../ui/tray/DiceTray';\nimport '../words/names';",
  'terrain/index.ts': "import './grid/grid';",
  'ui/tray/shallow.ts': "import '../../terrain';",
  'registry/games.ts': "void import('../games/one/game');",
};

const root = mkdtempSync(join(tmpdir(), 'warpath-layers-'));
afterAll(() => rmSync(root, { recursive: true }));

for (const file of ['.oxlintrc.json', '.ci/layers.mjs']) cpSync(file, join(root, file));
for (const [file, source] of Object.entries({ ...REFUSED, ...ALLOWED })) {
  const path = join(root, 'src', file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${[source].flat()[0]}\n`);
}
const linter = resolve('node_modules/oxlint/bin/oxlint');
const { stdout } = spawnSync(process.execPath, [linter, '--format', 'unix', 'src'], {
  cwd: root,
  encoding: 'utf8',
});
const saidOf = (file) => stdout.split('\n').filter((line) => line.startsWith(`src/${file}:`));

it.each(Object.entries(REFUSED))('the linter refuses %s', (file, [, cause]) => {
  expect(saidOf(file)).toEqual([expect.stringContaining(cause)]);
});

it.each(Object.keys(ALLOWED))('the linter allows %s', (file) => {
  expect(saidOf(file)).toEqual([]);
});
