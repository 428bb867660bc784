import { create } from 'zustand';

/** Something that is in memory and not yet in storage, other than the open campaign. */
export interface PendingWrite {
  /** A later write with the same key replaces it. */
  key: unknown;
  /** As the player is told of it: "a map’s picture". */
  what: string;
  write: () => unknown;
  /** Why it last failed, if it has been tried. */
  error?: unknown;
}

/** The header does not say Saved while there are any. */
export const usePendingWrites = create<{ writes: PendingWrite[] }>(() => ({ writes: [] }));

const writesBut = (key: unknown): PendingWrite[] =>
  usePendingWrites.getState().writes.filter((pending) => pending.key !== key);

const isQueued = (pending: PendingWrite): boolean =>
  usePendingWrites.getState().writes.includes(pending);

export function queueWrite(pending: PendingWrite): void {
  usePendingWrites.setState({ writes: [...writesBut(pending.key), pending] });
}

export function dropWrite(key: unknown): void {
  usePendingWrites.setState({ writes: writesBut(key) });
}

/** Writes now, or failing that with every later save until it works. Says whether it worked now. */
export async function writeOrQueue(pending: PendingWrite): Promise<boolean> {
  const queued = usePendingWrites.getState().writes.find(({ key }) => key === pending.key);
  try {
    await pending.write();
    // Unless a later write has failed meanwhile.
    if (queued && isQueued(queued)) dropWrite(pending.key);
    return true;
  } catch (error) {
    queueWrite({ ...pending, error });
    return false;
  }
}

/** Stops at a failure, so that play is not slowed. That write goes last, and so blocks no other. */
export async function retryWrites(): Promise<void> {
  for (const pending of usePendingWrites.getState().writes) {
    if (isQueued(pending) && !(await writeOrQueue(pending))) return;
  }
}
