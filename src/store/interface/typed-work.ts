import { create } from 'zustand';

/** What the player has typed and not yet kept. A dialog's goes with it; the page's, with the tab. */
export interface TypedWork {
  within: 'dialog' | 'page';
  /** For work that is not held by a component, and so is looked at only when it matters. */
  isAtRisk?: () => boolean;
}

const held = new Set<TypedWork>();

/** While the player is being asked, what will be done on a yes. */
export const useDiscarding = create<{ proceed: (() => void) | null }>(() => ({ proceed: null }));

/** Gives the way to let go of it. */
export function holdTypedWork(work: TypedWork): () => void {
  held.add(work);
  return () => void held.delete(work);
}

/** With no place given, anywhere in the tab. */
export function countTypedWork(within?: TypedWork['within']): number {
  return [...held].filter(
    (work) => (within ?? work.within) === work.within && (work.isAtRisk?.() ?? true),
  ).length;
}

export function hasTypedWork(within?: TypedWork['within']): boolean {
  return countTypedWork(within) > 0;
}

export function forgetDialogWork(): void {
  for (const work of held) if (work.within === 'dialog') held.delete(work);
}

/** Goes ahead at once if nothing would be lost, and else only on the player's word. */
export function askIf(wouldLose: boolean, proceed: () => void): void {
  if (wouldLose) useDiscarding.setState({ proceed });
  else proceed();
}

export function stopAsking(): void {
  useDiscarding.setState({ proceed: null });
}
