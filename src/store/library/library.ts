import { create } from 'zustand';
import { messageOf } from '../../engine';
import { type LibraryEntry, listCampaigns, troubleFrom } from '../../files';
import { whenSaved } from '../autosave/autosave';
import { useUnsaved } from '../autosave/unsaved';
import { attempt } from '../interface/notices';
import { openCampaign } from './open-campaign';

interface Library {
  entries: LibraryEntry[] | null;
  /** Why the library cannot be read. */
  trouble: string | null;
  /** What is wrong with each campaign that would not open. */
  damage: Record<string, string>;
}

export const useLibrary = create<Library>(() => ({ entries: null, trouble: null, damage: {} }));

export async function refreshLibrary(): Promise<LibraryEntry[]> {
  await whenSaved();
  try {
    const entries = await listCampaigns();
    useLibrary.setState({ entries, trouble: null });
    return entries;
  } catch (error) {
    useLibrary.setState({ entries: [], trouble: troubleFrom(error) });
    return [];
  }
}

// A campaign that is saved at last moves from one list to the other.
useUnsaved.subscribe(({ campaigns }, before) => {
  if (campaigns.length < before.campaigns.length) void refreshLibrary();
});

/** Remembers a refusal against the campaign, so that the library can show it. */
export async function notingDamage<Result>(id: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof DOMException)) {
      useLibrary.setState(({ damage }) => ({ damage: { ...damage, [id]: messageOf(error) } }));
    }
    throw error;
  }
}

export async function openFromLibrary({ id, card }: LibraryEntry): Promise<boolean> {
  const what = `“${card?.name ?? 'A stored campaign'}” cannot be opened. It is still in the library, where it can be downloaded.`;
  return attempt(what, async () => notingDamage(id, openCampaign(id)));
}

/** Opens the first of these that will open. */
export async function openFirstOf(candidates: LibraryEntry[]): Promise<boolean> {
  for (const entry of candidates) {
    if (await openFromLibrary(entry)) return true;
  }
  return false;
}

export function isLive({ card }: LibraryEntry): boolean {
  return card?.deletedAt === null;
}
