import type { ReactNode } from 'react';
import { putOffBackup, useBackupStatus } from '../../store/autosave/backup-status';
import { exportBackup } from '../../store/backup/backup';
import { ActionButton } from './ActionButton';
import { ChooseButton, FileState, LastBackup, ResumeButton, Risk } from './BackupPanel';

export function BackupReminder(): ReactNode {
  const hasFile = useBackupStatus(({ fileName }) => fileName !== null);
  return (
    <section className="banner reminder" aria-label="Backup reminder">
      <p aria-live="polite">
        <LastBackup /> {hasFile ? <FileState /> : <Risk />}
      </p>
      <div>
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
      </div>
    </section>
  );
}
