import { create } from 'zustand';
import { pause } from './pace';
import { useTable } from './table';
import { stopReplay } from './timeline';

/** One of the shared dialogs, or a game's own tool by its id. */
export type DialogName =
  'library' | 'new' | 'rules' | 'automatic' | 'legend' | 'end' | 'forecast' | `tool ${string}`;

export const useDialog = create<{ open: DialogName | null }>(() => ({ open: null }));

/** Nothing happens on the map while it is covered. */
export function openDialog(open: DialogName): void {
  if (useTable.getState().isRunning) pause();
  stopReplay();
  useDialog.setState({ open });
}

export function closeDialog(): void {
  useDialog.setState({ open: null });
}
