import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { capitalised } from '../../engine';
import type { Army } from './briefing-sheet';
import './printout.css';

/** While this is on the page it is all that prints: one sheet, with room to pencil in the result. */
export function Printout({ armies, children }: { armies: Army[]; children: ReactNode }): ReactNode {
  const paper = useRef<HTMLDivElement>(null);
  const matter = useRef<HTMLDivElement>(null);
  // A crowded fight is printed smaller, never on a second sheet.
  useLayoutEffect(() => {
    const [frame, content] = [paper.current, matter.current];
    if (!frame || !content) return undefined;
    const observer = new ResizeObserver(() => {
      content.style.scale = String(Math.min(1, frame.offsetHeight / content.offsetHeight));
    });
    observer.observe(content);
    return () => observer.disconnect();
  }, []);

  return createPortal(
    <div ref={paper} className="printout" aria-hidden="true">
      <div ref={matter}>
        {children}
        <PencilledResult armies={armies} />
      </div>
    </div>,
    document.body,
  );
}

function PencilledResult({ armies }: { armies: Army[] }): ReactNode {
  return (
    <section className="pencilled">
      <h4>The result</h4>
      <p>
        {[...armies.map(({ name }) => `Victory for ${name}`), 'A draw'].map((outcome, index) => (
          <span key={index} className="box">
            {outcome}
          </span>
        ))}
      </p>
      <div>
        {armies.map(({ side, name, units }) => (
          <div key={side}>
            <p className="blank">{capitalised(name)}, men lost</p>
            <p>
              {units.map(({ id, commander }) => (
                <span key={id} className="box">
                  {commander} fell
                </span>
              ))}
            </p>
          </div>
        ))}
      </div>
      <p className="blank">Notes</p>
      <div className="ruled" />
    </section>
  );
}
