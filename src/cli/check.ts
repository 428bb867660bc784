import { counted, Refusal, tellMisfit } from '../engine';
import { type OpenedSave, openFile, openSave, validMoments } from '../files';
import { loadGame } from '../registry/games';
import { readPath } from './disk';
import { readOptions } from './options';
import { complain, print } from './terminal';

/** Opening a save checks the two ends of its history. This winds through all of it. */
async function describeSave({ play, name }: OpenedSave): Promise<string[]> {
  const { game, state, seed, question, journal, timeline, misfit } = play;
  let moments = 0;
  for await (const _ of validMoments(timeline, game, loadGame)) moments++;
  return [
    `A saved ${game.name} campaign: ${name ?? game.titleOf(state)} (seed ${seed})`,
    ...game.summarise(state),
    ...(question ? [`Waiting for: ${question.id}`] : []),
    ...(misfit ? [tellMisfit(misfit)] : []),
    `Journal: ${counted(journal.length, 'entry', 'entries')}`,
    `History: ${counted(timeline.records.length, 'record')}`,
    `Checked: ${counted(moments, 'moment')}`,
  ];
}

async function checkBackup(file: string, campaigns: unknown[]): Promise<void> {
  print([`A backup of ${counted(campaigns.length, 'campaign')}`]);
  for (const [index, campaign] of campaigns.entries()) {
    try {
      print(['', ...(await describeSave(await openSave(campaign, loadGame)))]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(`${file}: campaign ${index + 1}: ${error.message}`);
    }
  }
}

export async function check(args: string[]): Promise<void> {
  const { values, positionals } = readOptions({
    args,
    allowPositionals: true,
    options: { encoding: { type: 'string' } },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Refusal('Check takes one file.');
  await readPath(file, values.encoding, async (text) => {
    const opened = await openFile(text, loadGame);
    if (opened.kind === 'backup') return checkBackup(file, opened.campaigns);
    if (opened.kind === 'save') return print(await describeSave(opened));
    const { game, scenario } = opened;
    const { state } = game.start(scenario, 'check');
    print([`A ${game.name} scenario: ${game.titleOf(state)}`, ...game.summarise(state)]);
  });
}
