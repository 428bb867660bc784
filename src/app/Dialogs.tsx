import type { ReactNode } from 'react';
import { closeDialog, openDialog, useDialog } from '../store/dialogs';
import { command, runTo } from '../store/pace';
import { useSitting, useView } from '../store/table';
import { openTimeline, replay } from '../store/timeline';
import { AutomaticDialog } from '../ui/AutomaticDialog';
import { Fact, Facts } from '../ui/Facts';
import { Modal } from '../ui/Modal';
import { LibraryDialog } from './LibraryDialog';
import { NewCampaignDialog } from './NewCampaignDialog';

const KEYS = {
  Space: 'Roll, deal or go on',
  '0 to 9': 'Type your own throw, then Enter',
  P: 'Run or pause',
  'Ctrl+Z': 'Undo; with Shift, redo',
};

/** Those that need no campaign on the table, so that they work after a failure too. */
export function StandaloneDialogs(): ReactNode {
  const { open } = useDialog();
  if (open === 'library') return <LibraryDialog />;
  return open === 'new' && <NewCampaignDialog />;
}

export function Dialogs(): ReactNode {
  const { screen } = useSitting();
  switch (useDialog().open) {
    case 'automatic':
      return <AutomaticDialog />;
    case 'end':
      return <EndDialog />;
    case 'rules':
      return (
        <Modal title="The rule book" size="wide">
          <screen.RuleBook />
        </Modal>
      );
    case 'legend':
      return (
        <Modal title="Legend and keys" size="wide">
          <screen.Legend />
          <Facts>
            {Object.entries(KEYS).map(([key, use]) => (
              <Fact key={key} name={key}>
                {use}
              </Fact>
            ))}
          </Facts>
        </Modal>
      );
    default:
      return null;
  }
}

function EndDialog(): ReactNode {
  const { screen } = useSitting();
  const { state } = useView();
  const playOn = (): void => {
    command({ type: 'play-on' });
    runTo('roll');
  };
  const watchAgain = (): void => {
    closeDialog();
    openTimeline();
    replay();
  };
  return (
    <Modal title={screen.outcomeOf(state) ?? 'The end'}>
      <screen.Reckoning />
      <div className="buttons">
        <button type="button" className="primary" onClick={() => openDialog('new')}>
          New campaign
        </button>
        <button type="button" onClick={playOn}>
          Play on
        </button>
        <button type="button" onClick={watchAgain}>
          Replay
        </button>
        <button type="button" onClick={closeDialog}>
          See the map
        </button>
      </div>
    </Modal>
  );
}
