import { create } from 'zustand';
import { messageOf, Refusal } from '../engine/refusal';
import { freshSeed, newId } from '../files/seeds';
import { Keeper } from '../files/keeper';
import { claim } from '../files/locks';
import { amendCard, erase, listShelf, readStored, type Shelved } from '../files/shelf';
import { DEFAULT_GAME, loadGame } from '../games/list';
import { loadScreen } from '../games/views';
import { noteChange } from './backup-status';
import { nameWith, openCampaign, readCampaign, startCampaign, type Unshelved } from './campaigns';
import { captionOf, keep, troubleFrom, useKeeping, whenKept } from './keeping';
import { announceChange } from './neighbours';
import { notify } from './notices';
import { useTable } from './table';
import { setAside, takeUp, useUnsaved } from './unsaved';

interface Library {
  shelf: Shelved[] | null;
  /** Why the library cannot be read. */
  trouble: string | null;
  /** What is wrong with each campaign that would not open. */
  damage: Record<string, string>;
}

export const useLibrary = create<Library>(() => ({ shelf: null, trouble: null, damage: {} }));

export async function refreshLibrary(): Promise<Shelved[]> {
  await whenKept();
  try {
    const shelf = await listShelf();
    useLibrary.setState({ shelf, trouble: null });
    return shelf;
  } catch (error) {
    useLibrary.setState({ shelf: [], trouble: troubleFrom(error) });
    return [];
  }
}

// A campaign that is saved at last moves from one list to the other.
useUnsaved.subscribe(({ campaigns }, before) => {
  if (campaigns.length < before.campaigns.length) void refreshLibrary();
});

/** Runs something that the player asked for, and tells him if it fails. Says whether it worked. */
export async function attempt(what: string, work: () => Promise<unknown> | void): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    const cause = error instanceof DOMException ? troubleFrom(error) : messageOf(error);
    notify({ text: `${what} ${cause}`, tone: 'bad' });
    return false;
  }
}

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

export async function openFromLibrary({ id, card }: Shelved): Promise<boolean> {
  const what = `“${card?.name ?? 'A stored campaign'}” cannot be opened. It is still in the library, where it can be downloaded.`;
  return attempt(what, async () => notingDamage(id, openCampaign(id)));
}

/** Opens the first of these that will open. */
export async function openFirstOf(candidates: Shelved[]): Promise<boolean> {
  for (const shelved of candidates) {
    if (await openFromLibrary(shelved)) return true;
  }
  return false;
}

export function isLive({ card }: Shelved): boolean {
  return card?.deletedAt === null;
}

/** Adds a campaign to the library without putting it on the table. Gives its id. */
export async function shelve(
  campaign: Unshelved,
  facts: { playedAt?: number; deletedAt?: number | null } = {},
): Promise<string> {
  const { game } = campaign.play;
  const sitting = { ...campaign, id: newId(), game, screen: await loadScreen(game.id) };
  const caption = { ...captionOf(sitting), ...facts };
  const save = async (): Promise<unknown> => new Keeper(sitting.id, sitting.play).save(caption);
  try {
    await save();
  } catch (error) {
    setAside(sitting, error, save);
    throw new Refusal(`${troubleFrom(error)} It waits in the library, under “Not saved”.`);
  }
  noteChange();
  return sitting.id;
}

export async function duplicate(id: string): Promise<void> {
  await whenKept();
  // The table is ahead of the library while saving fails.
  const { sitting, isElsewhere } = useTable.getState();
  const isInPlay = sitting?.id === id && !isElsewhere;
  const { name, play } = isInPlay ? sitting : await notingDamage(id, readCampaign(id));
  await shelve({ name: nameWith(name, 'copy'), fromSeed: false, play });
  await refreshLibrary();
}

/** A copy of what can still be read of a damaged campaign. The damaged one is left as it is. */
export async function rescue(id: string): Promise<void> {
  const { salvage } = await import('../files/salvage');
  const { play, name } = await salvage(await readStored(id), DEFAULT_GAME, loadGame);
  await shelve({
    name: nameWith(name ?? play.game.titleOf(play.state), 'rescued'),
    fromSeed: false,
    play,
  });
  await refreshLibrary();
}

export async function rename(id: string, typed: string): Promise<void> {
  const name = typed.trim();
  if (name === '' || name.length > 200) throw new Refusal('A name takes from 1 to 200 characters.');
  await amendCard(id, { name });
  noteChange();
  announceChange(id);
  const { sitting } = useTable.getState();
  if (sitting?.id === id) useTable.setState({ sitting: { ...sitting, name } });
  await refreshLibrary();
}

/** Moves a campaign to the deleted list, from which it can be brought back. */
export async function discard(id: string): Promise<void> {
  const { sitting, isElsewhere } = useTable.getState();
  if (sitting?.id === id) {
    if (isElsewhere) await whileNotInPlay(id, async () => undefined);
    const others = (await refreshLibrary()).filter((other) => other.id !== id && isLive(other));
    if (!(await openFirstOf(others))) await startCampaign(freshSeed());
  }
  await whileNotInPlay(id, async () => amendCard(id, { deletedAt: Date.now() }));
}

export async function bringBack(id: string): Promise<void> {
  await amendCard(id, { deletedAt: null });
  noteChange();
  await refreshLibrary();
}

export async function eraseForGood(id: string): Promise<void> {
  await whileNotInPlay(id, async () => erase(id));
  useUnsaved
    .getState()
    .campaigns.filter((sitting) => sitting.id === id)
    .forEach(takeUp);
  // There may now be room.
  if (useKeeping.getState().status === 'unsaved') keep();
}

async function whileNotInPlay(id: string, work: () => Promise<void>): Promise<void> {
  await whenKept();
  const release = await claim(id, { takeOver: false, onLost: () => undefined });
  if (!release) throw new Refusal('It is being played in another tab.');
  await work().finally(release);
  noteChange();
  await refreshLibrary();
}
