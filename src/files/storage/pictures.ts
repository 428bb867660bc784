import { database } from './database';

/** Those met since the page opened, so that play and export go on when storage fails. */
const atHand = new Map<string, string>();

const holds = new Map<string, Promise<void>>();

const lockOn = (id: string): string => `warpath picture ${id}`;

/** Until this page closes, no tab sweeps the picture: an undo or unsaved play may yet want it. */
async function hold(id: string): Promise<void> {
  if (!('locks' in navigator)) return;
  const held =
    holds.get(id) ??
    new Promise<void>((settle) => {
      const forever = async (): Promise<never> => new Promise(() => settle());
      navigator.locks.request(lockOn(id), { mode: 'shared' }, forever).catch(() => settle());
    });
  holds.set(id, held);
  await held;
}

/** It is at hand even if this then fails to store it. */
export async function storePicture(id: string, address: string): Promise<void> {
  atHand.set(id, address);
  await hold(id);
  await (await database()).put('pictures', address, id);
}

export function picturesAtHand(): [id: string, address: string][] {
  return [...atHand];
}

/** Reads a picture without keeping it in memory. */
export async function glanceAtPicture(id: string): Promise<string | undefined> {
  const found =
    atHand.get(id) ??
    (await database()
      .then(async (library) => library.get('pictures', id))
      .catch(() => undefined));
  return typeof found === 'string' ? found : undefined;
}

export async function readPicture(id: string): Promise<string | undefined> {
  await hold(id);
  const address = await glanceAtPicture(id);
  if (address !== undefined) atHand.set(id, address);
  return address;
}

/** By plain search, so that a deleted or damaged campaign counts, and so does any game's draft. */
async function mayBeWanted(id: string): Promise<boolean> {
  const isNamedIn = (value: unknown): boolean => JSON.stringify([value]).includes(id);
  if (Object.values(localStorage).some(isNamedIn)) return true;
  const reading = (await database()).transaction(['cards', 'positions']);
  const positions = reading.objectStore('positions');
  const campaigns = [
    ...(await reading.objectStore('cards').getAllKeys()),
    ...(await positions.getAllKeys()),
  ];
  for (const campaign of new Set(campaigns)) {
    const position = await positions.get(campaign);
    // With its position gone, there is no telling which map a campaign had.
    if (typeof position !== 'object' || position === null || isNamedIn(position)) return true;
  }
  return false;
}

/** Removes pictures that nothing uses. With no locks to speak for other tabs, it removes none. */
export async function sweepPictures(): Promise<void> {
  if (!('locks' in navigator)) return;
  for (const id of await (await database()).getAllKeys('pictures')) {
    await navigator.locks.request(lockOn(id), { ifAvailable: true }, async (lock) => {
      if (lock && !(await mayBeWanted(id))) await (await database()).delete('pictures', id);
    });
  }
}
