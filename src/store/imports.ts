import { freshSeed, type Opened, type OpenedSave, openFile } from '../files';
import { loadGame } from '../registry/games';
import { takeInPictures } from './autosave/pictures';
import { attempt, notify } from './interface/notices';
import { textOf } from './library/file-text';
import { refreshLibrary } from './library/library';
import { adopt, type LoadedCampaign, startCampaign } from './library/open-campaign';

function campaignIn({ play, name }: OpenedSave): LoadedCampaign {
  return { name: name ?? play.game.titleOf(play.state), fromSeed: false, play };
}

export async function openChosenFile(file: File): Promise<Opened> {
  return openFile(await textOf(file), loadGame);
}

async function importFile(file: File): Promise<void> {
  const opened = await openChosenFile(file);
  if (opened.kind === 'backup') return (await import('./backup/restore')).restore(opened);
  await takeInPictures(opened.pictures);
  if (opened.kind === 'scenario') await startCampaign(freshSeed(), opened.game.id, opened.scenario);
  else await adopt(campaignIn(opened));
  notify({ text: `Opened “${file.name}” as a new campaign in the library.`, tone: 'good' });
}

/** Picked or dropped: a save, a scenario or a backup. A refusal leaves the open campaign as it was. */
export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    await attempt(`“${file.name}” was not opened.`, async () => importFile(file));
  }
  await refreshLibrary();
}
