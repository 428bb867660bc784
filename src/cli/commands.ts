import isOlder from 'semver/ranges/ltr';
import { engines } from '../../package.json';
import { messageOf, Refusal } from '../engine';
import { check } from './check';
import { diary } from './diary';
import { forecast } from './forecast';
import { play } from './play';
import { season } from './season';
import { DEFAULT_PORT, serve } from './serve';
import { table } from './table';
import { complain, print } from './terminal';

const USAGE = `Warpath: an enemy and an umpire for the solo wargamer.

  warpath [--port N]
      Serve the app on 127.0.0.1 (port ${DEFAULT_PORT} unless told), and print its address.

  warpath play [FILE] [--game ID] [--seed S] [--turns N] [--out SAVE] [--json]
      Play automatically, from a new game, a scenario or a save, to the end or for
      N more turns. Prints the chronicle, or with --json the journal, an event a line.
      With a save, --seed gives fresh dice. --out replaces no file but a save.

  warpath forecast [FILE] [--runs N] [--seed S] [--json]
      Play a generated campaign, a scenario or a save N times (1000 unless told), and
      say who wins, how long it takes and how often each place falls.

  warpath diary SAVE [--short | --post] [--from DAY] [--to DAY]
      Print the diary as Markdown. --post tells it as a story, and --short as a brief one.
  warpath season SAVE --out SAVE
      Roll the winter after a finished campaign, and write the first morning of the next season.
  warpath check FILE
      Say what a save, scenario or backup holds, or what is wrong with it.

  warpath table FILE [--all] [--json | --csv | --markdown]
      Read a dice table of your own: text, Markdown, CSV, TSV or Foundry VTT JSON.
      Prints how it was read, with each row's odds, or writes it out in another form.
      --all reads every table in a file that holds several.

  play and forecast also take:
  --plan QUERY                        The map to generate, as in a link: 'width=30&villages=8'
  --rules printed|command             The command rules are the default from a seat
  --seat crown|nations|VILLAGE-ID     Play from that seat, in the fog
  --player idle|careful|FILE.mjs      Who gives the seat's orders (idle unless told)
  --enemy dice|cunning                Who plays the other side (dice unless told)

Every FILE is read as UTF-8, or as its byte-order mark says. For any other, add
  --encoding NAME, as windows-1252, windows-1251 or shift_jis.`;

const COMMANDS = new Map([
  ['play', play],
  ['forecast', forecast],
  ['check', check],
  ['diary', diary],
  ['season', season],
  ['table', table],
]);

async function main(words: string[]): Promise<void> {
  // The gap in the range is Vite's, and the built command runs there.
  if (isOlder(process.version, engines.node)) {
    throw new Refusal(`This is Node ${process.version}. Warpath needs Node ${engines.node}.`);
  }
  const [first, ...rest] = words;
  if (first === 'help' || words.includes('--help') || words.includes('-h')) {
    return print(USAGE.split('\n'));
  }
  if (first === undefined || first.startsWith('-')) return serve(words);
  const command = COMMANDS.get(first);
  if (!command) throw new Refusal(`There is no command “${first}”. Try warpath --help.`);
  return command(rest);
}

/** A refusal is told on standard error, and sets the exit code. */
export async function obey(words: string[]): Promise<void> {
  try {
    await main(words);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(messageOf(error));
  }
}
