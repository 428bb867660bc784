import { stopAsking, useDiscarding } from '../../store/interface/typed-work';
import { leaveDialog, useDialog } from '../../store/play/dialogs';

function isOnDialogEntry(): boolean {
  return (history.state as { isDialog?: unknown } | null)?.isDialog === true;
}

/**
 * Keeps one history entry on top while any dialog is open, for the browser's Back to take off.
 * `onArrival` is called on each move, since the entry beneath may be out of date.
 */
export function followBackButton(onArrival: () => void): void {
  let isSteppingBack = false;
  const settle = (): void => {
    const isOpen = useDialog.getState().open !== null;
    if (isSteppingBack || isOpen === isOnDialogEntry()) return;
    if (isOpen) return history.pushState({ ...history.state, isDialog: true }, '');
    isSteppingBack = true;
    history.back();
  };
  addEventListener('popstate', () => {
    const isByPlayer = !isSteppingBack;
    isSteppingBack = false;
    onArrival();
    if (isByPlayer && !isOnDialogEntry()) {
      if (useDiscarding.getState().proceed) stopAsking();
      else leaveDialog();
    }
    settle();
  });
  // One dialog may close and another open in the same breath.
  useDialog.subscribe(() => queueMicrotask(settle));
  // A reload leaves the tab on the entry of a dialog that is no longer open.
  settle();
}
