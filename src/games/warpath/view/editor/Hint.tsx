import type { ReactNode } from 'react';
import { reworded, type Scenario } from '../..';
import { useDraft } from './draft';
import { BRUSHED, TOOLS } from './tools';

const BRUSHES = [1, 3, 7, 21];

/** How to use what is in hand, with its one control. */
export function Hint({
  scenario,
  isFitting,
}: {
  scenario: Scenario;
  isFitting: boolean;
}): ReactNode {
  const { tool, brush, reading } = useDraft();
  if (reading !== null)
    return <p className="editor-hint on-wood" role="status">{`Reading “${reading}”…`}</p>;
  if (isFitting) {
    return (
      <div className="editor-hint on-wood">
        <p>
          Drag the corners to stretch the grid, and the middle to slide it. Set the squares across
          to suit.
        </p>
        <button
          type="button"
          className="primary"
          onClick={() => useDraft.setState({ isFitting: false })}
        >
          Done
        </button>
      </div>
    );
  }
  return (
    <div className="editor-hint on-wood">
      <p>
        {reworded(scenario, TOOLS[tool].hint)}{' '}
        {tool !== 'move' && (
          <span>
            Pan with two fingers<span className="with-mouse"> or the right button</span>.
          </span>
        )}
      </p>
      {BRUSHED.has(tool) && (
        <select
          aria-label="Brush"
          value={brush}
          onChange={({ target }) => useDraft.setState({ brush: Number(target.value) })}
        >
          {BRUSHES.map((side) => (
            <option key={side} value={side}>{`Brush ${side} × ${side}`}</option>
          ))}
        </select>
      )}
    </div>
  );
}
