import { Refusal } from '../../engine';
import {
  assemble,
  download,
  encodeFile,
  encodeSave,
  fileNameFrom,
  readOriginal,
  readStored,
  type Save,
  saveOf,
  type ScenarioFile,
  scenarioFileOf,
  type Stored,
} from '../../files';
import { whenSaved } from '../autosave/autosave';
import { withPictures } from '../autosave/pictures';
import { attempt, notify } from '../interface/notices';
import type { OpenCampaign } from '../session/scene';
import { useSession } from '../session/session';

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

export function exportCampaign({ play, name }: OpenCampaign): void {
  void attempt('The campaign was not exported.', async () =>
    download(
      fileNameFrom(`${name} ${play.game.turnWord} ${play.state.turn}`),
      textOf(await withPictures(saveOf(play, name))),
    ),
  );
}

function exportOpenCampaign(): void {
  const { campaign } = useSession.getState();
  if (campaign) exportCampaign(campaign);
}

export function exportScenarioFile(name: string, file: ScenarioFile): void {
  void attempt('The scenario was not exported.', async () =>
    download(fileNameFrom(`${name} scenario`), encodeFile(await withPictures(file))),
  );
}

export function exportScenario(): void {
  const { campaign } = useSession.getState();
  if (!campaign) return;
  exportScenarioFile(campaign.name, scenarioFileOf(campaign.play));
}

async function storedSave(id: string): Promise<Save | string> {
  const { campaign, isElsewhere } = useSession.getState();
  if (campaign?.id === id && !isElsewhere) return saveOf(campaign.play, campaign.name);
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
  await whenSaved();
  await downloadSave(name, await storedSave(id));
}

export async function exportOriginal(id: string, name: string): Promise<void> {
  await downloadSave(`${name} original`, saveIn(await readOriginal(id)));
}

/** A save of the last good moment, with what went wrong. It can be imported like any other. */
export function exportBugReport(): void {
  const { campaign, failure } = useSession.getState();
  const bugReport = { ...failure, browser: navigator.userAgent };
  const save = campaign && saveOf(campaign.play, campaign.name);
  void attempt('The report was not exported.', async () =>
    download(
      'warpath-bug-report.json',
      JSON.stringify({ bugReport, ...(save && (await withPictures(save))) }),
    ),
  );
}

export function exportNow(): void {
  void attempt('The campaign was not exported.', exportOpenCampaign);
}
