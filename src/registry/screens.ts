import type { ComponentType } from 'react';
import type { GameScreen } from '../contracts/screen';
import type { SetupProps } from '../contracts/setup';
import type { StoredItem } from '../contracts/stored-item';

// Apart from `games.ts`, so that the command line never loads React or Leaflet.

type Setup = ComponentType<SetupProps>;

const SCREENS = import.meta.glob<{ screen: GameScreen }>('../games/*/view/screen.ts');
const SETUPS = import.meta.glob<{ Setup: Setup }>('../games/*/view/setup/Setup.tsx');
const ITEMS = import.meta.glob<{ items: StoredItem[] }>('../games/*/view/items.ts');

export async function loadScreen(id: string): Promise<GameScreen> {
  const load = SCREENS[`../games/${id}/view/screen.ts`];
  if (!load) throw new Error(`The game “${id}” has no screen.`);
  return (await load()).screen;
}

/** The part of the New campaign screen that chooses a scenario and shows it. */
export async function loadSetup(id: string): Promise<Setup> {
  const load = SETUPS[`../games/${id}/view/setup/Setup.tsx`];
  if (!load) throw new Error(`The game “${id}” has no set-up.`);
  return (await load()).Setup;
}

/** What the games keep in the browser beside their campaigns. */
export async function loadItems(): Promise<StoredItem[]> {
  const lists = await Promise.all(Object.values(ITEMS).map(async (load) => load()));
  return lists.flatMap(({ items }) => items);
}
