import { Refusal } from '../../../../engine/refusal';
import { openFile } from '../../../../files/door';
import { pick } from '../../../../files/pick';
import { checkPictureSize, idOfPicture, inspectPicture } from '../../../../files/picture-bytes';
import { decodePicture } from '../../../../map/picture';
import { textOf } from '../../../../store/file-text';
import { attempt } from '../../../../store/library';
import { notify } from '../../../../store/notices';
import { takeInPictures } from '../../../../store/pictures';
import type { Square } from '../../../../terrain/ground';
import { loadGame } from '../../../list';
import type { Scenario } from '../../scenario';
import { edit, useDraft } from './draft';
import { spanningAll } from './fit';
import { listed, LISTS } from './pieces';
import { applyTool } from './tools';

/** Uses the tool in hand. A piece that it places is chosen, ready to be named. */
export function strike(scenario: Scenario, stops: readonly Square[]): void {
  const { tool, chosen, brush } = useDraft.getState();
  const after = applyTool(scenario, tool, stops, chosen, brush);
  if (tool === 'party' && after === scenario) {
    const text = 'A war party needs a village with none out, and a settlement or a fort to raid.';
    notify({ text, tone: 'plain' });
  }
  edit(scenario, () => after);
  for (const list of LISTS) {
    const index = listed(scenario, list).length;
    if (listed(after, list).length > index) useDraft.setState({ chosen: { list, index } });
  }
}

/** One more step, so that Undo brings back the draft that it replaces. */
export function startFrom(shown: Scenario, scenario: Scenario): void {
  edit(useDraft.getState().scenario ?? shown, () => scenario);
  useDraft.setState({ chosen: null, isFitting: false });
}

export function pickFile(read: (file: File) => Promise<void>, accept = ''): void {
  const take = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    useDraft.setState({ reading: file.name });
    await attempt(`“${file.name}” was not opened.`, async () => read(file));
    useDraft.setState({ reading: null });
  };
  pick('one', take, accept);
}

export async function importScenario(shown: Scenario, file: File): Promise<void> {
  const opened = await openFile(await textOf(file), loadGame);
  if (opened.kind === 'backup') throw new Refusal('It is a backup of a library, not a scenario.');
  const { game } = opened.kind === 'save' ? opened.play : opened;
  if (game.id !== 'warpath') throw new Refusal(`It is for the game “${game.id}”.`);
  await takeInPictures(opened.pictures);
  const scenario = opened.kind === 'save' ? opened.play.state.scenario : opened.scenario;
  startFrom(shown, scenario as Scenario);
}

export async function importPicture(shown: Scenario, file: File): Promise<void> {
  checkPictureSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { type } = inspectPicture(bytes);
  const image = await decodePicture(bytes).catch(() => {
    throw new Refusal('It is damaged: the browser cannot read the picture.');
  });
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(new Refusal('It could not be read.')));
    reader.readAsDataURL(new Blob([bytes], { type }));
  });
  const id = idOfPicture(bytes);
  await takeInPictures({ [id]: address });
  edit(useDraft.getState().scenario ?? shown, (scenario) => spanningAll(scenario, id, image));
  useDraft.setState({ isFitting: true, chosen: null });
  image.close();
}
