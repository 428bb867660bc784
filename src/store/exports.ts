import { Refusal } from '../engine/refusal';
import { download, fileNameFrom } from '../files/download';
import { encodeFile, encodeSave } from '../files/encode';
import { type Save, saveOf, type ScenarioFile, scenarioFileOf } from '../files/formats';
import { assemble, readOriginal, readStored, type Stored } from '../files/shelf';
import { whenKept } from './keeping';
import { attempt } from './library';
import { notify } from './notices';
import { withPictures } from './pictures';
import { type Sitting, useTable } from './table';

export function textOf(save: Save, limit?: number): string {
  const { text, without } = encodeSave(save, limit);
  if (without) {
    notify({
      text: `“${save.name}” is too large for one file, and goes without its ${without}.`,
      tone: 'plain',
    });
  }
  return text;
}

export function exportCampaign({ play, name }: Sitting): void {
  void attempt('The campaign was not exported.', async () =>
    download(
      fileNameFrom(`${name} ${play.game.turnWord} ${play.state.turn}`),
      textOf(await withPictures(saveOf(play, name))),
    ),
  );
}

function exportTable(): void {
  const { sitting } = useTable.getState();
  if (sitting) exportCampaign(sitting);
}

export function exportScenarioFile(name: string, file: ScenarioFile): void {
  void attempt('The scenario was not exported.', async () =>
    download(fileNameFrom(`${name} scenario`), encodeFile(await withPictures(file))),
  );
}

export function exportScenario(): void {
  const { sitting } = useTable.getState();
  if (!sitting) return;
  exportScenarioFile(sitting.name, scenarioFileOf(sitting.play));
}

async function storedSave(id: string): Promise<Save | string> {
  const { sitting, isElsewhere } = useTable.getState();
  if (sitting?.id === id && !isElsewhere) return saveOf(sitting.play, sitting.name);
  return saveIn(await readStored(id));
}

/** Unchecked: as a save if its pieces go together, else as the pieces. */
export function saveIn(stored: Stored): Save | string {
  try {
    return assemble(stored).save;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return JSON.stringify(stored);
  }
}

async function downloadSave(name: string, save: Save | string): Promise<void> {
  download(fileNameFrom(name), typeof save === 'string' ? save : textOf(await withPictures(save)));
}

export async function exportStored(id: string, name: string): Promise<void> {
  await whenKept();
  await downloadSave(name, await storedSave(id));
}

export async function exportOriginal(id: string, name: string): Promise<void> {
  await downloadSave(`${name} original`, saveIn(await readOriginal(id)));
}

/** A save of the last good moment, with what went wrong. It can be imported like any other. */
export function exportBugReport(): void {
  const { sitting, failure } = useTable.getState();
  const bugReport = { ...failure, browser: navigator.userAgent };
  const save = sitting && saveOf(sitting.play, sitting.name);
  void attempt('The report was not exported.', async () =>
    download(
      'warpath-bug-report.json',
      JSON.stringify({ bugReport, ...(save && (await withPictures(save))) }),
    ),
  );
}

export function exportNow(): void {
  void attempt('The campaign was not exported.', exportTable);
}
