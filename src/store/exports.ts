import { counted } from '../engine/phrases';
import { Refusal } from '../engine/refusal';
import { download, fileNameFrom } from '../files/download';
import { encodeBackup, encodeFile, encodeSave } from '../files/encode';
import { type Save, saveOf, scenarioFileOf } from '../files/formats';
import { assemble, readStored } from '../files/shelf';
import { whenKept } from './keeping';
import { refreshLibrary } from './library';
import { notify } from './notices';
import { type Sitting, useTable } from './table';
import { useUnsaved } from './unsaved';

function textOf(save: Save): string {
  const { text, without } = encodeSave(save);
  if (without) {
    notify({
      text: `“${save.name}” is too large for one file, and goes without its ${without}.`,
      tone: 'plain',
    });
  }
  return text;
}

export function exportCampaign({ play, name }: Sitting): void {
  download(fileNameFrom(`${name} day ${play.state.turn}`), textOf(saveOf(play, name)));
}

export function exportTable(): void {
  const { sitting } = useTable.getState();
  if (sitting) exportCampaign(sitting);
}

export function exportScenario(): void {
  const { sitting } = useTable.getState();
  if (!sitting) return;
  download(fileNameFrom(`${sitting.name} scenario`), encodeFile(scenarioFileOf(sitting.play)));
}

/** The stored campaign, unchecked: as a save if its pieces go together, else as the pieces. */
async function storedText(id: string): Promise<string> {
  const { sitting, isElsewhere } = useTable.getState();
  if (sitting?.id === id && !isElsewhere) return textOf(saveOf(sitting.play, sitting.name));
  const stored = await readStored(id);
  try {
    return textOf(assemble(stored).save);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return JSON.stringify(stored);
  }
}

export async function exportStored(id: string, name: string): Promise<void> {
  await whenKept();
  download(fileNameFrom(name), await storedText(id));
}

/** Everything but the deleted, with whatever storage has failed to keep. */
export async function exportBackup(): Promise<void> {
  const shelf = (await refreshLibrary()).filter(({ card }) => !card?.deletedAt);
  const { sitting } = useTable.getState();
  const isOnlyOnTable = sitting && !shelf.some(({ id }) => id === sitting.id);
  const inMemory = [...useUnsaved.getState().campaigns, ...(isOnlyOnTable ? [sitting] : [])];
  const campaigns = inMemory.map(({ play, name }) => textOf(saveOf(play, name)));
  // Oldest first, so that a restored library comes out in the same order.
  for (const { id } of shelf.toReversed()) campaigns.push(await storedText(id));

  const volumes = encodeBackup(campaigns);
  const stem = `warpath library ${new Date().toISOString().slice(0, 10)}`;
  volumes.forEach((text, index) => {
    download(fileNameFrom(volumes.length > 1 ? `${stem} part ${index + 1}` : stem), text);
  });
  const files = volumes.length > 1 ? ` in ${counted(volumes.length, 'file')}` : '';
  notify({ text: `Backed up ${counted(campaigns.length, 'campaign')}${files}.`, tone: 'good' });
}

/** A save of the last good moment, with what went wrong. It can be imported like any other. */
export function exportBugReport(): void {
  const { sitting, failure } = useTable.getState();
  const bugReport = { ...failure, browser: navigator.userAgent };
  const save = sitting && saveOf(sitting.play, sitting.name);
  download('warpath-bug-report.json', JSON.stringify({ bugReport, ...save }));
}
