import { LIMITS, messageOf, Refusal } from '../../engine';
import { database, fileNameFrom, listCampaigns, localDate } from '../../files';
import { whenSaved } from '../autosave/autosave';
import { amendStatus, noteBackup, useBackupStatus } from '../autosave/backup-status';
import { notify } from '../interface/notices';
import { makeBackup, type Packed } from './backup';

// A backup that the browser writes again by itself as the player plays.

const KEY = 'backup';
const WRITING = { mode: 'readwrite' } as const;
/** Each writing is of the whole library. In milliseconds. */
const TIME_BETWEEN = 60_000;

const packed: Packed = new Map();
let timer: ReturnType<typeof setTimeout> | undefined;
let writing: Promise<void> = Promise.resolve();

export function canKeepFile(): boolean {
  return 'showSaveFilePicker' in globalThis;
}

/** Never remembered here: if the library is cleared this goes too, and the file is left whole. */
async function storedHandle(): Promise<FileSystemFileHandle> {
  const handle = await (await database()).get('handles', KEY);
  if (!handle)
    throw new Refusal('The browser has forgotten the file. It is as it was last written.');
  return handle as FileSystemFileHandle;
}

async function allowedHandle(): Promise<FileSystemFileHandle> {
  const handle = await storedHandle();
  if ((await handle.queryPermission(WRITING)) === 'granted') return handle;
  throw new Refusal('The browser needs your leave to write it again.');
}

async function writeFile(): Promise<void> {
  await whenSaved();
  const { changes } = useBackupStatus.getState();
  await allowedHandle();
  const [text, ...more] = (await makeBackup(await listCampaigns(), packed)).volumes;
  if (text === undefined || more.length > 0) {
    throw new Refusal(
      `The library is past the limit of ${LIMITS.fileBytes / 1e6} MB for one file. Use Back up all.`,
    );
  }
  // The browser writes a copy, which takes the file's place only when it is closed.
  const file = await (await allowedHandle()).createWritable();
  await file.write(text);
  await file.close();
  noteBackup(changes);
  useBackupStatus.setState({ fileTrouble: null });
}

function complain(error: unknown): void {
  useBackupStatus.setState({ fileTrouble: messageOf(error) });
}

async function update(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  if (useBackupStatus.getState().fileName === null) return;
  writing = writing.then(writeFile).catch(complain);
  await writing;
}

function updateOnLeaving(): void {
  if (timer !== undefined && document.hidden) void update();
}

export function updateSoon(): void {
  if (timer !== undefined) return;
  timer = setTimeout(() => void update(), TIME_BETWEEN);
  document.addEventListener('visibilitychange', updateOnLeaving);
  allowedHandle().catch(complain);
}

export async function chooseFile(): Promise<void> {
  const handle = await showSaveFilePicker({
    // Dated, so that an empty library is not offered the name of the file that would restore it.
    suggestedName: fileNameFrom(`warpath library since ${localDate()}`),
    types: [{ description: 'Warpath backup', accept: { 'application/json': ['.json'] } }],
  }).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  });
  if (!handle) return;
  await (await database()).put('handles', handle, KEY);
  amendStatus(() => ({ fileName: handle.name, putOffAt: null }));
  await update();
  const { fileTrouble } = useBackupStatus.getState();
  if (fileTrouble) throw new Refusal(fileTrouble);
  notify({ text: `“${handle.name}” will be kept up to date as you play.`, tone: 'good' });
}

/** The browser asks the player's leave only just after a press. */
export async function resumeFile(): Promise<void> {
  const handle = await storedHandle().catch(() => undefined);
  if (!handle) return chooseFile();
  await handle.requestPermission(WRITING);
  await update();
}

export async function stopKeepingFile(): Promise<void> {
  await writing;
  packed.clear();
  await (await database()).delete('handles', KEY);
  amendStatus(() => ({ fileName: null }));
  useBackupStatus.setState({ fileTrouble: null });
}
