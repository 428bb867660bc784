import { type ReactNode, useMemo } from 'react';
import { changeBetween } from '../../../../engine';
import { useSession } from '../../../../store/session/session';
import type { Scenario } from '../..';
import { startFrom } from './actions';

/** In the fog the editor is given the scenario as the seat knows it, which may not be all of it. */
export function Unseen({ known }: { known: Scenario }): ReactNode {
  const whole = useSession(({ campaign }) => campaign?.play.state.scenario) as Scenario;
  const isPart = useMemo(() => changeBetween(known, whole) !== null, [known, whole]);
  return (
    isPart && (
      <section className="editor-piece">
        <p>
          You are in the fog, so this scenario is without the forces and raids that you could not
          know of.
        </p>
        <button type="button" onClick={() => startFrom(known, whole)}>
          Show all of it
        </button>
      </section>
    )
  );
}
