import { create } from 'zustand';
import { notify } from '../interface/notices';

/** Whether the browser may delete this site's storage by itself. False until it has answered. */
export const useEviction = create<{ isPossible: boolean }>(() => ({ isPossible: false }));

let hasAsked = false;

/** Only a yes is a promise: an address without HTTPS cannot even ask. */
async function hear(question: 'persist' | 'persisted'): Promise<void> {
  const ask = async (): Promise<boolean> => navigator.storage[question]();
  useEviction.setState({ isPossible: !(await ask().catch(() => false)) });
}

/** Puts no question to the player. */
export async function checkPersistence(): Promise<void> {
  if (!hasAsked) await hear('persisted');
}

/** Not before the player has played, because some browsers show a prompt. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  void hear('persist');
}

/** Only Apple's browsers have `standalone`, and it is true on the Home Screen or in the Dock. */
export function appleHome(): 'safari' | 'installed' | undefined {
  if (!('standalone' in navigator)) return undefined;
  return navigator.standalone ? 'installed' : 'safari';
}

export function explainEmptyHomeScreen(): void {
  if (appleHome() !== 'installed') return;
  const text =
    'This app has a library of its own. To bring your campaigns from Safari, back up there and restore here.';
  notify({ text, tone: 'plain' });
}
