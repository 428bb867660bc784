/** Gives the lock back. */
export type Release = () => void;

/** A page that is reloading gives up its lock a moment after the new one starts. */
const TRIES = 5;
const TIME_BETWEEN = 100;

const unlocked: Release = () => undefined;

async function ask(id: string, options: LockOptions, onLost: () => void): Promise<Release | null> {
  return new Promise((settle) => {
    let isHeld = false;
    const hold = async (lock: Lock | null): Promise<void> => {
      if (!lock) return settle(null);
      isHeld = true;
      await new Promise<void>((release) =>
        settle(() => {
          isHeld = false;
          release();
        }),
      );
    };
    navigator.locks
      .request(`warpath campaign ${id}`, options, hold)
      .catch(() => (isHeld ? onLost() : settle(unlocked)));
  });
}

/**
 * Makes this tab the one that writes a campaign. Gives null if another tab is, unless told to take
 * over. Only the browser's own word counts for that, however long a busy machine takes to give it.
 * Where locks are missing or fail, the writer's revision check alone guards against overwriting.
 */
export async function claim(
  id: string,
  { takeOver, onLost }: { takeOver: boolean; onLost: () => void },
): Promise<Release | null> {
  if (!('locks' in navigator)) return unlocked;
  if (takeOver) return ask(id, { steal: true }, onLost);
  for (let tried = 1; ; tried++) {
    const release = await ask(id, { ifAvailable: true }, onLost);
    if (release || tried === TRIES) return release;
    await new Promise((wake) => setTimeout(wake, TIME_BETWEEN));
  }
}
