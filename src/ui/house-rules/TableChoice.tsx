import { type ReactNode, useState } from 'react';
import { counted } from '../../engine';
import type { Offer, OwnTable, TableReading } from '../../files';

interface TableChoiceProps {
  offers: Offer[];
  onTake: (readings: TableReading[]) => void;
  onCancel: () => void;
}

function glimpseOf({ rows }: OwnTable): string {
  return rows
    .slice(0, 8)
    .map(({ text }) => text)
    .join(' · ');
}

/** Which of a file's tables to add. One that needs mending is left for the player to tick. */
export function TableChoice({ offers, onTake, onCancel }: TableChoiceProps): ReactNode {
  const [ticks, setTicks] = useState(offers.map(({ cause }) => cause === undefined));
  const chosen = offers.flatMap(({ reading }, index) => (reading && ticks[index] ? [reading] : []));
  return (
    <section className="stack" aria-label="Tables found">
      <h3>It holds {counted(offers.length, 'table')}. Which do you want?</h3>
      <div className="table-choice">
        {offers.map(({ name, cause, reading }, index) => (
          <label key={index} className="tick">
            <input
              type="checkbox"
              disabled={!reading}
              checked={ticks[index]}
              onChange={({ target }) => setTicks(ticks.with(index, target.checked))}
            />
            <span>
              <strong>{name}</strong>{' '}
              {reading && `${reading.table.die}, ${counted(reading.table.rows.length, 'row')}`}
              {cause ? (
                <span className="cause">
                  {cause} {reading && 'Tick it to have it mended.'}
                </span>
              ) : (
                reading && <span className="small-print glimpse">{glimpseOf(reading.table)}</span>
              )}
            </span>
          </label>
        ))}
      </div>
      <div className="buttons">
        <button
          type="button"
          className="primary"
          disabled={chosen.length === 0}
          onClick={() => onTake(chosen)}
        >
          Add {chosen.length > 0 ? counted(chosen.length, 'table') : 'tables'}
        </button>
        {offers.length > 3 && (
          <button
            type="button"
            onClick={() => setTicks(offers.map(({ cause }) => chosen.length === 0 && !cause))}
          >
            {chosen.length === 0 ? 'Tick all' : 'Tick none'}
          </button>
        )}
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
