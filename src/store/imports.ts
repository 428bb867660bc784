import { freshSeed } from '../files/seeds';
import { checkSize } from '../files/decode';
import { type OpenedSave, openFile, openSave } from '../files/door';
import { type Pictures, picturesFor } from '../files/pictures';
import { loadGame } from '../games/list';
import { adopt, startCampaign, type Unshelved } from './campaigns';
import { attempt, refreshLibrary, shelve } from './library';
import { notify } from './notices';
import { takeInPictures } from './pictures';

function campaignIn({ play, name }: OpenedSave): Unshelved {
  return { name: name ?? play.game.titleOf(play.state), fromSeed: false, play };
}

async function restore(campaigns: unknown[], pictures?: Pictures): Promise<void> {
  let restored = 0;
  for (const [index, json] of campaigns.entries()) {
    const isRestored = await attempt(
      `Campaign ${index + 1} of the backup was not restored.`,
      async () => {
        const opened = await openSave(json, loadGame);
        await takeInPictures(picturesFor(json, { pictures }));
        await shelve(campaignIn(opened));
      },
    );
    restored += Number(isRestored);
  }
  const text = `Restored ${restored} of the backup’s campaigns to the library. It held ${campaigns.length}.`;
  notify({ text, tone: restored === campaigns.length ? 'good' : 'bad' });
}

async function importFile(file: File): Promise<void> {
  checkSize(file.size);
  const opened = await openFile(new Uint8Array(await file.arrayBuffer()), loadGame);
  if (opened.kind === 'backup') return restore(opened.campaigns, opened.pictures);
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
