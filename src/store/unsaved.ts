import { create } from 'zustand';
import type { Sitting } from './table';

/** Campaigns taken off the table while storage was failing. They last until the page closes. */
export const useUnsaved = create<{ campaigns: Sitting[] }>(() => ({ campaigns: [] }));

export function setAside(sitting: Sitting): void {
  // One that was never played can be had again from its seed.
  if (sitting.fromSeed && !sitting.play.canUndo && !sitting.play.canRedo) return;
  useUnsaved.setState(({ campaigns }) => ({ campaigns: [...campaigns, sitting] }));
}

export function takeUp(sitting: Sitting): void {
  useUnsaved.setState(({ campaigns }) => ({
    campaigns: campaigns.filter((other) => other !== sitting),
  }));
}
