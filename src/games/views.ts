import type { ComponentType } from 'react';
import type { GameScreen } from '../store/screen';
import type { SetupProps } from '../store/setup';

const SCREENS: Record<string, () => Promise<unknown>> = {
  warpath: async (): Promise<unknown> => (await import('./warpath/view/screen')).screen,
};

/** Apart from `list.ts`, so that the command line never loads React or Leaflet. */
export async function loadScreen(id: string): Promise<GameScreen> {
  const load = SCREENS[id];
  if (!load) throw new Error(`The game “${id}” has no screen.`);
  return (await load()) as GameScreen;
}

/** The part of the New campaign screen that chooses a scenario and shows it. */
export async function loadSetup(): Promise<ComponentType<SetupProps>> {
  return (await import('./warpath/view/setup/Setup')).Setup;
}
