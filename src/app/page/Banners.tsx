import type { ReactNode } from 'react';
import { autosave, useSaveStatus } from '../../store/autosave/autosave';
import { isBackupDue, useBackupStatus } from '../../store/autosave/backup-status';
import { useEviction } from '../../store/autosave/persistence';
import { attempt } from '../../store/interface/notices';
import { onDemand } from '../../store/interface/on-demand';
import { exportNow } from '../../store/library/exports';
import { openCampaign } from '../../store/library/open-campaign';
import { useOpenCampaign, useSession } from '../../store/session/session';

/** What the player must know about the campaign's safety, for as long as it is so. */
export function Banners(): ReactNode {
  const { id } = useOpenCampaign();
  const { trouble } = useSaveStatus();
  const isElsewhere = useSession((session) => session.isElsewhere);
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
          <button type="button" onClick={autosave}>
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

const BackupReminder = onDemand(
  async () => (await import('../library/BackupReminder')).BackupReminder,
);

/** It goes under the map, where it covers nothing and moves no button. */
export function BackupDue(): ReactNode {
  const { isPossible } = useEviction();
  const isDue = useBackupStatus((status) => isBackupDue(status, isPossible));
  return isDue && <BackupReminder />;
}
