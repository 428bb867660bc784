import { Component, type ReactNode } from 'react';
import { exportBugReport } from '../../store/library/exports';
import { closeDialog, openDialog } from '../../store/play/dialogs';
import { fail, resume } from '../../store/play/pace';
import { type Failure, useSession } from '../../store/session/session';
import { ActionButton } from '../library/ActionButton';

/** Turns a view that throws into the failure screen, where React would leave a blank page. */
export class Safeguard extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    closeDialog();
    fail(error, 'drawing the screen');
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

export function FailureScreen({ failure }: { failure: Failure }): ReactNode {
  const hasCampaign = useSession(({ campaign }) => campaign !== null);
  const canUndo = useSession(
    ({ campaign, isElsewhere }) => !isElsewhere && (campaign?.play.canUndo ?? false),
  );
  return (
    <main className="failure">
      <h1>Something has gone wrong</h1>
      <p>The fault is Warpath’s, not yours. Your campaign is whole, as it stood just before.</p>
      <pre role="alert">{failure.message}</pre>
      <div className="buttons">
        <button
          type="button"
          className="primary"
          data-home
          onClick={hasCampaign ? (): void => resume(false) : (): void => location.reload()}
        >
          Back to the last good save
        </button>
        <button type="button" disabled={!canUndo} onClick={() => resume(true)}>
          Undo the last answer
        </button>
        <ActionButton
          label="Download a bug report"
          failure="No report was made."
          work={exportBugReport}
        />
        <button type="button" onClick={() => openDialog('library')}>
          Library
        </button>
      </div>
      <p className="small-print">
        The bug report holds the error and your campaign, and can be imported like any save.
      </p>
    </main>
  );
}
