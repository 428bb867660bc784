import { create } from 'zustand';
import { messageOf } from '../engine/refusal';
import { whenDatabaseLost } from '../files/database';
import type { Caption, Keeper } from '../files/keeper';
import { keepPicture, picturesAtHand } from '../files/picture-shelf';
import { shareOfPaper } from '../map/sheet';
import { type Debt, owe, payArrears, useArrears } from './arrears';
import { noteChange } from './backup-status';
import { announceChange } from './neighbours';
import { notify } from './notices';
import { type Sitting, useTable } from './table';
import { viewNow } from './views';

/** How things stand with all that the player has made: the campaign on the table, and any arrears. */
export interface Keeping {
  status: 'saved' | 'saving' | 'unsaved';
  /** Why something is not saved. */
  trouble: string | null;
}

interface Charge {
  keeper: Keeper;
  /** Called when another tab is found to have played the campaign since this one read it. */
  onOvertaken: () => void;
}

export const useKeeping = create<Keeping>(() => ({ status: 'saved', trouble: null }));

let charge: Charge | undefined;
let table: { status: Keeping['status']; error?: unknown } = { status: 'saved' };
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

function show(): void {
  const { debts } = useArrears.getState();
  const failed = table.status === 'unsaved' ? table : debts.find(({ error }) => error);
  if (!failed) {
    return useKeeping.setState({ status: debts[0] ? 'saving' : table.status, trouble: null });
  }
  const owed = new Intl.ListFormat('en-GB').format(new Set(debts.map(({ what }) => what)));
  const trouble = troubleFrom(failed.error) + (owed && ` Still to be saved: ${owed}.`);
  useKeeping.setState({ status: 'unsaved', trouble });
}

useArrears.subscribe(show);

/** Says how the campaign on the table stands. */
export function markTable(status: Keeping['status'], error?: unknown): void {
  table = { status, error };
  show();
}

/** If the last save of the campaign on the table failed: why, and who was saving it. */
export function failedSave(): { error: unknown; keeper: Keeper | undefined } | undefined {
  return table.status === 'unsaved' ? { error: table.error, keeper: charge?.keeper } : undefined;
}

export function pictureDebt([id, address]: [string, string]): Debt {
  return {
    key: `picture ${id}`,
    what: 'a map’s picture',
    write: async () => keepPicture(id, address),
  };
}

function keepAllAgain(): void {
  picturesAtHand().map(pictureDebt).forEach(owe);
  keep();
}

whenDatabaseLost(keepAllAgain);

/** Takes charge of saving the campaign on the table, or with none, stops saving it. */
export function takeCharge(next: Charge | undefined): void {
  charge = next;
  isWanted = false;
}

/** Saves any arrears and the campaign on the table. Calls made during one save share the next. */
export function keep(): void {
  isWanted = true;
  if (charge && table.status === 'saved') markTable('saving');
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
    // First, so that a campaign follows its picture, and the one on the table is the last played.
    if (useArrears.getState().debts.length > 0) await payArrears();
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
        keepAllAgain();
      }
      markTable(isWanted ? 'saving' : 'saved');
      if (sitting.play.canUndo) noteChange();
    } catch (error) {
      markTable('unsaved', error);
    }
  }
}
