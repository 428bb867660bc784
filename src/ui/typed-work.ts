import { useLayoutEffect } from 'react';
import { useDialog } from '../store/dialogs';
import { holdTypedWork } from '../store/typed-work';

/** While `isTyped`, nothing closes this component's dialog, or the tab, without asking. */
export function useTypedWork(isTyped: boolean): void {
  useLayoutEffect(() => {
    if (!isTyped) return undefined;
    // An open dialog covers the page, so what is typed meanwhile is typed in the dialog.
    return holdTypedWork({ within: useDialog.getState().open === null ? 'page' : 'dialog' });
  }, [isTyped]);
}
