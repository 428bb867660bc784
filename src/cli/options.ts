import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, Refusal, wholeNumberIn } from '../engine';

export function readOptions<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [cause] = messageOf(error)
      .replace('argument is ambiguous', 'takes a value that does not begin with a dash')
      .split(/\.\s/);
    throw new Refusal(`${cause}. Try warpath --help.`);
  }
}

export function readWhole(option: string, typed: string, most: number): number {
  const value = wholeNumberIn(typed);
  if (!(value >= 0)) throw new Refusal(`${option} takes a whole number, not “${typed}”.`);
  if (value > most) throw new Refusal(`${option} ${typed} is past the limit of ${most}.`);
  return value;
}
