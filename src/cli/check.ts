import { counted } from '../engine/phrases';
import { Refusal } from '../engine/refusal';
import { type OpenedSave, openSave } from '../files/door';
import { loadGame } from '../games/list';
import { openPath } from './disk';
import { readOptions } from './options';
import { complain, print } from './terminal';

function describeSave({ play, name }: OpenedSave): string[] {
  const { game, state, seed, question, journal, timeline } = play;
  return [
    `A saved ${game.name} campaign: ${name ?? game.titleOf(state)} (seed ${seed})`,
    ...game.summarise(state),
    ...(question ? [`Waiting for: ${question.id}`] : []),
    ...(play.answersDropped > 0 ? ['An answer no longer fits, and will be asked again'] : []),
    `Journal: ${counted(journal.length, 'entry', 'entries')}`,
    `History: ${counted(timeline.records.length, 'record')}`,
  ];
}

async function checkBackup(file: string, campaigns: unknown[]): Promise<void> {
  print([`A backup of ${counted(campaigns.length, 'campaign')}`]);
  for (const [index, campaign] of campaigns.entries()) {
    try {
      print(['', ...describeSave(await openSave(campaign, loadGame))]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(`${file}: campaign ${index + 1}: ${error.message}`);
    }
  }
}

export async function check(args: string[]): Promise<void> {
  const [file, ...others] = readOptions({ args, allowPositionals: true }).positionals;
  if (file === undefined || others.length > 0) throw new Refusal('Check takes one file.');
  const opened = await openPath(file);
  if (opened.kind === 'backup') return checkBackup(file, opened.campaigns);
  if (opened.kind === 'save') return print(describeSave(opened));
  const { game, scenario } = opened;
  const { state } = game.start(scenario, 'check');
  print([`A ${game.name} scenario: ${game.titleOf(state)}`, ...game.summarise(state)]);
}
