// Installs this working tree as others would, outside the checkout, and tries the command.
// It fetches and builds everything afresh, which is why `npm test` leaves it to `npm run test:install`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'warpath-install-'));
const source = join(scratch, 'source');
// Without this project's own npm settings, as in a fresh terminal.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' });

async function tryCommand(way, command) {
  assert.match(run(scratch, command, 'play', '--seed', '1', '--json'), /"type":"end".*\n$/);
  const server = spawn(command, ['--port', '0']);
  try {
    const [said] = await once(server.stdout, 'data');
    assert.match(await (await fetch(/http\S+/.exec(String(said))[0])).text(), /<title>Warpath/);
  } finally {
    server.kill();
  }
  console.log(`Installed ${way}: it plays and serves.`);
}

async function tryLocally(way, folder, spec) {
  const project = join(scratch, folder);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', spec);
  await tryCommand(way, join(project, 'node_modules/.bin/warpath'));
}

try {
  const files = run(
    '.',
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(source, file));
  run(source, 'git', 'init', '--quiet');
  run(source, 'git', 'add', '.');
  run(
    source,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '-m',
    'Test',
  );

  await tryLocally('from a git URL', 'by-git', `git+file://${source}`);
  const prefix = join(scratch, 'global');
  run(
    scratch,
    'npm',
    'install',
    '--global',
    '--install-links',
    '--prefix',
    prefix,
    `git+file://${source}`,
  );
  await tryCommand('globally from a git URL', join(prefix, 'bin/warpath'));
  const tarball = run(source, 'npm', 'pack', '--silent').trim();
  await tryLocally('from npm pack', 'by-pack', join(source, tarball));
} finally {
  rmSync(scratch, { recursive: true });
}
