import * as z from 'zod/mini';
import { create } from 'zustand';
import { count } from '../../engine';
import { timeSchema } from '../../files';
import { LocalItem } from '../settings/local-item';
import { askToPersist } from './persistence';

const HOUR = 3_600_000;
/** Well inside Safari's seven days, so that a weekly player is asked every week. */
const QUIET_TIME = 72 * HOUR;
/** A few turns, over long enough to be missed: within a first evening, but never at its start. */
const CHANGES_TO_LOSE = 10;
const TIME_TO_LOSE = HOUR / 3;

const time = z.catch(z.nullable(timeSchema), null);

const statusSchema = z.object({
  backedUpAt: time,
  /** How many changes no backup holds, and when the first of them was made. */
  changes: z.catch(count, 0),
  changedAt: time,
  /** When the player last put off a backup. */
  putOffAt: time,
  /** The file that the browser keeps up to date. */
  fileName: z.catch(z.nullable(z.string()), null),
});

type Stored = z.infer<typeof statusSchema>;

export interface BackupStatus extends Stored {
  /** Why that file is falling behind. */
  fileTrouble: string | null;
}

const item = new LocalItem('warpath.backups', 'The date of your last backup');

const stored = (): Stored | undefined => item.read((status) => statusSchema.parse(status));

export const useBackupStatus = create<BackupStatus>(() => ({
  ...(stored() ?? statusSchema.parse({})),
  fileTrouble: null,
}));

/** Every tab counts towards the same backup. */
export function amendStatus(change: (status: Stored) => Partial<Stored>): void {
  const before = statusSchema.parse(
    (item.unwritten ? null : stored()) ?? useBackupStatus.getState(),
  );
  const after = { ...before, ...change(before) };
  useBackupStatus.setState(after);
  try {
    item.write(after);
  } catch {
    // It still holds for this visit.
  }
}

let onChange: (() => void) | undefined;

/** Tells `listener` of each change here, and takes in the count that other tabs keep. */
export function followChanges(listener: () => void): void {
  onChange = listener;
  addEventListener('storage', ({ key }) => {
    if (key === item.key) useBackupStatus.setState(stored() ?? {});
  });
}

/** Called whenever something that the player did has been stored. */
export function noteChange(): void {
  askToPersist();
  amendStatus(({ changes, changedAt }) => ({
    changes: changes + 1,
    changedAt: changedAt ?? Date.now(),
  }));
  onChange?.();
}

/** `held` is how many changes there were when the backup was begun. */
export function noteBackup(held: number): void {
  amendStatus(({ changes }) => ({
    backedUpAt: Date.now(),
    changes: Math.max(0, changes - held),
    changedAt: changes > held ? Date.now() : null,
  }));
}

export function putOffBackup(): void {
  amendStatus(() => ({ putOffAt: Date.now() }));
}

export function isBackupDue(
  status: BackupStatus,
  mayBeEvicted: boolean,
  now = Date.now(),
): boolean {
  const { backedUpAt, changes, changedAt, putOffAt, fileName, fileTrouble } = status;
  const isRecent = (at: number | null): boolean => at !== null && now - at < QUIET_TIME;
  if (changedAt === null || isRecent(putOffAt)) return false;
  if (fileName !== null) return fileTrouble !== null;
  const isWorthIt = now - changedAt >= (changes >= CHANGES_TO_LOSE ? TIME_TO_LOSE : 12 * HOUR);
  return mayBeEvicted && isWorthIt && !isRecent(backedUpAt);
}
