import * as z from 'zod/mini';
import { create } from 'zustand';
import { count } from '../engine/fields';
import { sumOf } from '../engine/sums';
import { timeSchema } from '../files/items';
import { isPlayed, type Shelved } from '../files/shelf';
import { Item } from './item';
import { askToPersist, checkPersistence } from './persistence';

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

const item = new Item('warpath.backups', 'The date of your last backup');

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

/** Its code is fetched only for a player who has chosen such a file. */
function updateFileSoon(): void {
  if (useBackupStatus.getState().fileName === null) return;
  import('./backup-file').then(
    (file) => file.updateSoon(),
    () => useBackupStatus.setState({ fileTrouble: 'Reload the page.' }),
  );
}

/** Called whenever something that the player did has been stored. */
export function noteChange(): void {
  askToPersist();
  amendStatus(({ changes, changedAt }) => ({
    changes: changes + 1,
    changedAt: changedAt ?? Date.now(),
  }));
  updateFileSoon();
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

/** A library may be older than the count of its changes, and then all its play is at stake. */
async function countPlayIn(shelf: Shelved[]): Promise<void> {
  const played = await Promise.all(shelf.map(async ({ id }) => isPlayed(id)));
  const cards = shelf.flatMap(({ card }, index) => (card && played[index] ? card : []));
  if (cards.length === 0) return;
  amendStatus(() => ({
    changes: sumOf(cards, ({ records }) => records),
    changedAt: Math.min(...cards.map(({ playedAt }) => playedAt)),
  }));
}

/** `shelf` is the library as this visit found it. */
export async function watchBackups(shelf: Shelved[]): Promise<void> {
  addEventListener('storage', ({ key }) => {
    if (key === item.key) useBackupStatus.setState(stored() ?? {});
  });
  if (useBackupStatus.getState().changes > 0) updateFileSoon();
  await checkPersistence();
  const { backedUpAt, changedAt } = useBackupStatus.getState();
  // A library that cannot be read has its own banner.
  if (backedUpAt === null && changedAt === null) await countPlayIn(shelf).catch(() => undefined);
}
