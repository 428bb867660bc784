import { useEffect, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { holdTypedWork } from '../store/interface/typed-work';
import { useDialog } from '../store/play/dialogs';
import { useSession } from '../store/session/session';

/** While `isTyped`, nothing closes this component's dialog, or the tab, without asking. */
export function useTypedWork(isTyped: boolean): void {
  useLayoutEffect(() => {
    if (!isTyped) return undefined;
    // An open dialog covers the page, so what is typed meanwhile is typed in the dialog.
    return holdTypedWork({ within: useDialog.getState().open === null ? 'page' : 'dialog' });
  }, [isTyped]);
}

const useEntries = create<Partial<Record<string, { present: string; typed: string }>>>(() => ({}));

/**
 * A field of the side panel, which a click on another piece or tab takes away. What was typed there
 * is back when the field is, unless `present` has changed meanwhile.
 */
export function useLastingEntry(name: string, present: string): [string, (typed: string) => void] {
  const key = useSession(({ campaign }) => JSON.stringify([campaign?.id, name]));
  const entry = useEntries((entries) => entries[key]);
  const isOvertaken = entry !== undefined && entry.present !== present;
  useEffect(() => {
    if (isOvertaken) useEntries.setState({ [key]: undefined });
  }, [isOvertaken, key]);
  return [
    entry && !isOvertaken ? entry.typed : present,
    (typed) => useEntries.setState({ [key]: { present, typed } }),
  ];
}
