import type { ReactNode } from 'react';
import { isBackupDue, useBackupStatus } from '../store/backup-status';
import { openCampaign } from '../store/campaigns';
import { exportNow } from '../store/exports';
import { keep, useKeeping } from '../store/keeping';
import { attempt } from '../store/library';
import { onDemand } from '../store/on-demand';
import { useEviction } from '../store/persistence';
import { useSitting, useTable } from '../store/table';

/** What the player must know about his campaign's safety, for as long as it is so. */
export function Banners(): ReactNode {
  const { id } = useSitting();
  const { trouble } = useKeeping();
  const isElsewhere = useTable((table) => table.isElsewhere);
  const takeOver = (): void =>
    void attempt('It was not taken over.', async () => openCampaign(id, true));
  return (
    <div className="banners">
      {isElsewhere && (
        <div className="banner" role="alert">
          <p>This campaign was last played in another tab, so here you can only look.</p>
          <button type="button" className="primary" onClick={takeOver}>
            Take over
          </button>
        </div>
      )}
      {trouble && (
        <div className="banner bad" role="alert">
          <p>
            <strong>Not saved.</strong> {trouble} You can play on, but export before you leave.
          </p>
          <button type="button" onClick={keep}>
            Try again
          </button>
          <button type="button" className="primary" onClick={exportNow}>
            Export
          </button>
        </div>
      )}
    </div>
  );
}

const BackupReminder = onDemand(async () => (await import('./BackupReminder')).BackupReminder);

/** It goes under the map, where it covers nothing and moves no button. */
export function BackupDue(): ReactNode {
  const { isPossible } = useEviction();
  const isDue = useBackupStatus((status) => isBackupDue(status, isPossible));
  return isDue && <BackupReminder />;
}
