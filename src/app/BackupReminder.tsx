import type { ReactNode } from 'react';
import { exportBackup } from '../store/backup';
import { putOffBackup, useBackupStatus } from '../store/backup-status';
import { ActionButton } from './ActionButton';
import { ChooseButton, FileState, LastBackup, ResumeButton } from './BackupPanel';

/** Only Apple's browsers have `standalone`, and it is false outside the Home Screen. */
const RISK =
  'standalone' in navigator && !navigator.standalone
    ? 'Safari deletes your campaigns after seven days without a visit, and its Home Screen app starts empty.'
    : 'This browser may delete your campaigns: Safari does after seven days away.';

export function BackupReminder(): ReactNode {
  const hasFile = useBackupStatus(({ fileName }) => fileName !== null);
  return (
    <section className="banner reminder" aria-label="Backup reminder">
      <p aria-live="polite">
        <LastBackup /> {hasFile ? <FileState /> : RISK}
      </p>
      {hasFile ? (
        <ResumeButton />
      ) : (
        <>
          <ActionButton label="Back up now" failure="No backup was made." work={exportBackup} />
          <ChooseButton />
        </>
      )}
      <button type="button" onClick={putOffBackup}>
        Not now
      </button>
    </section>
  );
}
