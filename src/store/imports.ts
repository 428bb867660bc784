import { freshSeed } from '../files/seeds';
import { type OpenedSave, openFile } from '../files/door';
import { loadGame } from '../games/list';
import { adopt, startCampaign, type Unshelved } from './campaigns';
import { textOf } from './file-text';
import { attempt, refreshLibrary } from './library';
import { notify } from './notices';
import { takeInPictures } from './pictures';

function campaignIn({ play, name }: OpenedSave): Unshelved {
  return { name: name ?? play.game.titleOf(play.state), fromSeed: false, play };
}

async function importFile(file: File): Promise<void> {
  const opened = await openFile(await textOf(file), loadGame);
  if (opened.kind === 'backup') return (await import('./restore')).restore(opened);
  await takeInPictures(opened.pictures);
  if (opened.kind === 'scenario') await startCampaign(freshSeed(), opened.game.id, opened.scenario);
  else await adopt(campaignIn(opened));
  notify({ text: `Opened “${file.name}” as a new campaign in the library.`, tone: 'good' });
}

/** Picked or dropped: a save, a scenario or a backup. A refusal leaves the table as it was. */
export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    await attempt(`“${file.name}” was not opened.`, async () => importFile(file));
  }
  await refreshLibrary();
}
