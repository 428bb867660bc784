/** Gives the lock back. */
export type Release = () => void;

/**
 * Makes this tab the one that writes a campaign. Gives null if another tab is, unless told to take
 * over. Where the browser has no locks, the keeper's revision check alone guards against overwriting.
 */
export async function claim(
  id: string,
  { takeOver, onLost }: { takeOver: boolean; onLost: () => void },
): Promise<Release | null> {
  const unlocked: Release = () => undefined;
  if (!('locks' in navigator)) return unlocked;
  // A page that is reloading gives up its lock a moment after the new one starts.
  const options = takeOver ? { steal: true } : { signal: AbortSignal.timeout(400) };
  return new Promise((settle) => {
    let isHeld = false;
    const hold = async (): Promise<void> =>
      new Promise((release) => {
        isHeld = true;
        settle(() => {
          isHeld = false;
          release();
        });
      });
    navigator.locks.request(`warpath campaign ${id}`, options, hold).catch((error: unknown) => {
      if (isHeld) onLost();
      else
        settle(error instanceof DOMException && error.name === 'SecurityError' ? unlocked : null);
    });
  });
}
