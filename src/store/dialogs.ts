import { create } from 'zustand';
import { pause } from './pace';
import { useTable } from './table';

export type DialogName = 'library' | 'new' | 'rules' | 'automatic' | 'legend' | 'end';

export const useDialog = create<{ open: DialogName | null }>(() => ({ open: null }));

/** Nothing happens on the map while it is covered. */
export function openDialog(open: DialogName): void {
  if (useTable.getState().isRunning) pause();
  useDialog.setState({ open });
}

export function closeDialog(): void {
  useDialog.setState({ open: null });
}
