import { useEffect, useEffectEvent } from 'react';

interface DropTarget {
  /** Shown over the page while a file is held there. */
  invitation: string;
  take: (file: File) => Promise<void>;
}

let target: DropTarget | undefined;

/** What takes a dropped file in place of the library, if anything does. */
export function dropTarget(): DropTarget | undefined {
  return target;
}

/** While this component is shown, a dropped file goes to it. */
export function useDrops(invitation: string, onDrop: DropTarget['take']): void {
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    target = { invitation, take: async (file) => take(file) };
    return () => {
      target = undefined;
    };
  }, [invitation]);
}
