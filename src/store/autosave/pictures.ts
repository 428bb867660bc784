import {
  pictureNamedIn,
  type Pictures,
  readPicture,
  type Save,
  type ScenarioFile,
} from '../../files';
import { notify } from '../interface/notices';
import { pictureWrite } from './autosave';
import { writeOrQueue } from './pending-writes';

export async function takeInPictures(pictures: Pictures): Promise<void> {
  for (const picture of Object.entries(pictures)) {
    if (await writeOrQueue(pictureWrite(picture))) continue;
    notify({ text: 'The map’s picture is not saved yet. Each save tries it again.', tone: 'bad' });
  }
}

/** A file with the picture that it names. If that is lost it names none, so that it still opens. */
export async function withPictures<File extends Save | ScenarioFile>(file: File): Promise<File> {
  const id = pictureNamedIn(file);
  if (id === undefined) return file;
  const address = await readPicture(id);
  if (address !== undefined) return { ...file, pictures: { [id]: address } };
  notify({
    text: 'The map’s picture is no longer in this browser, so the file goes without it.',
    tone: 'plain',
  });
  const bare = JSON.stringify(file, (key, value: { id?: unknown } | null) =>
    key === 'picture' && value?.id === id ? undefined : value,
  );
  return JSON.parse(bare) as File;
}
