import { create } from 'zustand';

/** Whether the browser may delete this site's storage by itself. False until it has answered. */
export const useEviction = create<{ isPossible: boolean }>(() => ({ isPossible: false }));

let hasAsked = false;

/** Not before the player has played, because some browsers put the question to him. */
export function askToPersist(): void {
  if (hasAsked || !('storage' in navigator)) return;
  hasAsked = true;
  navigator.storage.persist().then(
    (isPersistent) => useEviction.setState({ isPossible: !isPersistent }),
    () => useEviction.setState({ isPossible: true }),
  );
}
