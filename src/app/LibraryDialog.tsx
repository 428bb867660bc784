import { type ReactNode, useEffect } from 'react';
import { pick } from '../files/pick';
import type { Shelved } from '../files/shelf';
import { adopt } from '../store/campaigns';
import { leaveDialog, openDialog } from '../store/dialogs';
import { exportCampaign } from '../store/exports';
import { importFiles } from '../store/imports';
import { attempt, bringBack, eraseForGood, refreshLibrary, useLibrary } from '../store/library';
import type { Sitting } from '../store/table';
import { takeUp, useUnsaved } from '../store/unsaved';
import { Modal } from '../ui/Modal';
import { ActionButton, ConfirmButton } from './ActionButton';
import { BackupPanel } from './BackupPanel';
import { CampaignCard } from './CampaignCard';
import './library.css';
import { Spares } from './Spares';

export function LibraryDialog(): ReactNode {
  const { shelf, trouble } = useLibrary();
  const unsaved = useUnsaved().campaigns;
  useEffect(() => void refreshLibrary(), []);
  const deleted = shelf?.filter(({ card }) => card?.deletedAt) ?? [];
  const kept = shelf?.filter((shelved) => !deleted.includes(shelved)) ?? [];
  return (
    <Modal title="Library" size="wide">
      <div className="buttons">
        <button type="button" className="primary" onClick={() => openDialog('new')}>
          New campaign
        </button>
        <button type="button" onClick={() => pick('many', importFiles)}>
          Import or restore…
        </button>
      </div>
      <BackupPanel />
      {trouble && <p className="banner bad">The library cannot be read. {trouble}</p>}
      {unsaved.length > 0 && <Unsaved campaigns={unsaved} />}
      <ul className="shelf" aria-label="Campaigns">
        {kept.map((shelved) => (
          <CampaignCard key={shelved.id} shelved={shelved} />
        ))}
      </ul>
      {deleted.length > 0 && <Deleted campaigns={deleted} />}
      <Spares />
      <p className="small-print">
        Campaigns are kept in this browser, under this address, and clearing its site data clears
        them. On an iPhone or iPad, the Home Screen app starts with an empty library of its own:
        back up here, and restore there.
      </p>
    </Modal>
  );
}

function Unsaved({ campaigns }: { campaigns: Sitting[] }): ReactNode {
  const open = async (sitting: Sitting): Promise<void> => {
    if (!(await attempt('It was not opened.', async () => adopt(sitting)))) return;
    takeUp(sitting);
    leaveDialog();
  };
  return (
    <section className="sidelined">
      <h3>Not saved: export these before you close the page</h3>
      <ul aria-label="Not saved">
        {campaigns.map((sitting) => (
          <li key={sitting.id}>
            <span>{sitting.name}</span>
            <ActionButton
              label="Open"
              failure="It was not opened."
              work={async () => open(sitting)}
            />
            <ActionButton
              label="Export"
              failure="It was not exported."
              work={() => exportCampaign(sitting)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Deleted({ campaigns }: { campaigns: Shelved[] }): ReactNode {
  return (
    <section className="sidelined">
      <h3>Deleted</h3>
      <ul aria-label="Deleted">
        {campaigns.map(({ id, card }) => (
          <li key={id}>
            <span>
              {card?.name} <small>{card?.turnName}</small>
            </span>
            <ActionButton
              label="Bring back"
              failure="It was not brought back."
              work={async () => bringBack(id)}
            />
            <ConfirmButton
              label="Erase"
              failure="It was not erased."
              work={async () => eraseForGood(id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
