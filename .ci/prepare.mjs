// npm runs this after installing, before packing, and when installing from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// A global install passes its flags down, and would leave this folder without its build tools.
const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
delete env.npm_config_prefix;
// The build's chatter goes to standard error, so that `npm pack` prints only the file's name.
const run = (command) => execSync(command, { env, stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/vite')) run('npm install --include=dev --no-save --ignore-scripts');

// npm only warns of the wrong Node, and Vite then fails without naming the cause.
const { default: semver } = await import('semver');
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!semver.satisfies(process.version, engines.node)) {
  console.error(`This is Node ${process.version}. Warpath needs Node ${engines.node}.`);
  process.exit(1);
}
run('npm run --silent build');
