import { create } from 'zustand';
import type { Playthrough } from '../engine/playthrough';
import { Keeper } from '../files/keeper';
import { newId } from '../files/seeds';
import { amendCard, listShelf } from '../files/shelf';
import { forgive, owe } from './arrears';
import { captionOf } from './keeping';
import { announceChange } from './neighbours';
import { type Sitting, useTable } from './table';

/** Campaigns off the table that storage has failed to keep. Every later save tries them again. */
export const useUnsaved = create<{ campaigns: Sitting[] }>(() => ({ campaigns: [] }));

export function setAside(sitting: Sitting, error: unknown, write: () => Promise<unknown>): void {
  useUnsaved.setState(({ campaigns }) => ({ campaigns: [...campaigns, sitting] }));
  owe({
    key: sitting.play,
    what: 'what the library lists under “Not saved”',
    error,
    write: async () => {
      await write();
      takeUp(sitting);
    },
  });
}

export function takeUp({ play }: { play: Playthrough }): void {
  useUnsaved.setState(({ campaigns }) => ({
    campaigns: campaigns.filter((other) => other.play !== play),
  }));
  forgive(play);
}

/** Saves a campaign that has left the table: in its own place, or if that is taken, as a copy. */
export async function saveLate(sitting: Sitting, copyName: string, keeper?: Keeper): Promise<void> {
  const { id, play } = sitting;
  const caption = captionOf(sitting);
  if (keeper && useTable.getState().sitting?.id !== id) {
    const deletedAt = (await listShelf()).find((shelved) => shelved.id === id)?.card?.deletedAt;
    if ((await keeper.save(caption)) !== 'overtaken') {
      if (deletedAt) await amendCard(id, { deletedAt });
      return announceChange(id);
    }
  }
  await new Keeper(newId(), play).save({ ...caption, name: copyName, fromSeed: false });
}
