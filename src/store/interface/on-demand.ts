import { type ComponentType, createElement, useEffect, useState } from 'react';

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` would hold it back
 * 300 ms, and take the screen down if it could not be had. `app/browser/updates.ts` tells the player that.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFailure?: () => void,
): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [Loaded, setLoaded] = useState(() => known);
    useEffect(() => {
      if (Loaded) return undefined;
      let isWanted = true;
      load().then(
        (component) => setLoaded(() => (known = component)),
        () => isWanted && onFailure?.(),
      );
      return () => {
        isWanted = false;
      };
    }, [Loaded]);
    return Loaded && createElement(Loaded, props);
  };
}
