import { sumOf } from '../../engine';
import { isPlayed, type LibraryEntry } from '../../files';
import { amendStatus, followChanges, useBackupStatus } from '../autosave/backup-status';
import { checkPersistence } from '../autosave/persistence';

/** Its code is fetched only for a player who has chosen such a file. */
function updateFileSoon(): void {
  if (useBackupStatus.getState().fileName === null) return;
  import('./backup-file').then(
    (file) => file.updateSoon(),
    () => useBackupStatus.setState({ fileTrouble: 'Reload the page.' }),
  );
}

/** A library may be older than the count of its changes, and then all its play is at stake. */
async function countPlayIn(entries: LibraryEntry[]): Promise<void> {
  const played = await Promise.all(entries.map(async ({ id }) => isPlayed(id)));
  const cards = entries.flatMap(({ card }, index) => (card && played[index] ? card : []));
  if (cards.length === 0) return;
  amendStatus(() => ({
    changes: sumOf(cards, ({ records }) => records),
    changedAt: Math.min(...cards.map(({ playedAt }) => playedAt)),
  }));
}

/** `entries` is the library as this visit found it. */
export async function watchBackups(entries: LibraryEntry[]): Promise<void> {
  followChanges(updateFileSoon);
  if (useBackupStatus.getState().changes > 0) updateFileSoon();
  await checkPersistence();
  const { backedUpAt, changedAt } = useBackupStatus.getState();
  // A library that cannot be read has its own banner.
  if (backedUpAt === null && changedAt === null) await countPlayIn(entries).catch(() => undefined);
}
