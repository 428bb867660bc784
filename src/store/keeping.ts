import { create } from 'zustand';
import { messageOf } from '../engine/refusal';
import type { Caption, Keeper } from '../files/keeper';
import { shareOfPaper } from '../map/sheet';
import { noteChange } from './backup-status';
import { announceChange } from './neighbours';
import { notify } from './notices';
import { type Sitting, useTable } from './table';
import { viewNow } from './views';

export interface Keeping {
  status: 'saved' | 'saving' | 'unsaved';
  /** Why the campaign on the table is not saved. */
  trouble: string | null;
}

interface Charge {
  keeper: Keeper;
  /** Called when another tab is found to have played the campaign since this one read it. */
  onOvertaken: () => void;
}

export const useKeeping = create<Keeping>(() => ({ status: 'saved', trouble: null }));

let charge: Charge | undefined;
let isWanted = false;
let saving: Promise<void> | undefined;

export function captionOf({
  name,
  fromSeed,
  plan,
  game,
  screen,
  play,
}: Omit<Sitting, 'id'>): Caption {
  const { state } = viewNow({ play, screen });
  const { grid } = screen.printOf(state);
  return {
    name,
    fromSeed,
    ...(plan ? { plan } : {}),
    turnName: game.nameOfTurn(state, state.turn),
    outcome: screen.outcomeOf(state),
    marks: screen
      .marksOf(state)
      .map(({ square, tone }) => ({ ...shareOfPaper(grid, square), tone })),
  };
}

export function troubleFrom(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  if (name === 'VersionError')
    return 'A newer Warpath has taken over the library: reload to update.';
  if (
    name === 'SecurityError' ||
    name === 'InvalidStateError' ||
    typeof indexedDB === 'undefined'
  ) {
    return 'The browser is blocking storage for this page.';
  }
  return `The browser’s storage failed: ${messageOf(error)}`;
}

/** Takes charge of saving the campaign on the table, or with none, stops saving. */
export function takeCharge(next: Charge | undefined): void {
  charge = next;
  isWanted = false;
}

/** Saves the campaign on the table. Calls made while one save is under way share the next. */
export function keep(): void {
  if (!charge) return;
  isWanted = true;
  if (useKeeping.getState().status === 'saved') useKeeping.setState({ status: 'saving' });
  saving ??= saveWhileWanted().finally(() => {
    saving = undefined;
    if (isWanted) keep();
  });
}

export async function whenKept(): Promise<void> {
  while (saving) await saving;
}

async function saveWhileWanted(): Promise<void> {
  while (isWanted) {
    isWanted = false;
    const { sitting } = useTable.getState();
    const current = charge;
    if (!sitting || !current) return;
    try {
      const kept = await current.keeper.save(captionOf(sitting));
      if (kept === 'overtaken') return current.onOvertaken();
      announceChange(sitting.id);
      if (kept === 'restored') {
        const text =
          'This campaign had vanished from the browser’s storage, and has been saved again. ' +
          'If the storage was cleared, your other campaigns are gone from it too.';
        notify({ text, tone: 'bad' });
      }
      useKeeping.setState({ status: isWanted ? 'saving' : 'saved', trouble: null });
      if (sitting.play.canUndo) noteChange();
    } catch (error) {
      useKeeping.setState({ status: 'unsaved', trouble: troubleFrom(error) });
    }
  }
}
