import type { MouseEvent } from 'react';

/** A click handler that ignores the second click of a double click. */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act();
  };
}
