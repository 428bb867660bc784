/** Tells this browser's other tabs when a stored campaign has changed. */
const channel =
  typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel('warpath');

export function announceChange(id: string): void {
  channel?.postMessage(id);
}

export function whenChangedElsewhere(listener: (id: unknown) => void): void {
  channel?.addEventListener('message', ({ data }) => listener(data));
}
