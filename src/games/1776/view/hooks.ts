import { create } from 'zustand';
import { openDialog } from '../../../store/play/dialogs';
import { gameHooks } from '../../../store/play/game-hooks';
import type { War, WarCommand, WarEntry } from '..';

export const { useGameState: useWar, send } = gameHooks<War, WarEntry, WarCommand>();

/** The force that the open dialog is about. None, for a new one. */
export const useEdited = create<{ id: string | null }>(() => ({ id: null }));

export function edit(tool: 'move' | 'force', id: string | null): void {
  useEdited.setState({ id });
  openDialog(`tool ${tool}`);
}
