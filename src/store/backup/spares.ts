import { create } from 'zustand';
import type { StoredItem } from '../../contracts/stored-item';
import { Refusal } from '../../engine';
import { download, fileNameFrom, jsonIn, listSpares, type Spare, storedText } from '../../files';
import { loadItems } from '../../registry/screens';
import { notify } from '../interface/notices';
import { versionedIn } from '../settings/local-item';
import { rereadSettings, settingsItem } from '../settings/settings';

export type Listed = ReturnType<typeof listSpares>[number];

export const useSpares = create<{ spares: Listed[] }>(() => ({ spares: [] }));

export function refreshSpares(): void {
  useSpares.setState({ spares: listSpares() });
}

/** All that a backup holds beside campaigns. */
export async function everyItem(): Promise<StoredItem[]> {
  return [settingsItem, ...(await loadItems())];
}

/** It changes places with what is in use. */
export async function putToUse({ slot, key, text, name }: Listed): Promise<void> {
  const item = (await everyItem()).find((known) => known.key === key);
  if (!item) throw new Refusal('This Warpath has no use for it.');
  versionedIn(jsonIn(text));
  const present = storedText(key);
  if (present !== null && present !== text) item.spare(present, 'displaced');
  localStorage.setItem(key, text);
  localStorage.removeItem(slot);
  rereadSettings();
  refreshSpares();
  notify({ text: `${name}: the spare copy is now in use.`, tone: 'good' });
}

export function downloadSpare({ name, text }: Spare): void {
  download(fileNameFrom(name), text);
}

export function eraseSpare({ slot }: Listed): void {
  localStorage.removeItem(slot);
  refreshSpares();
}
