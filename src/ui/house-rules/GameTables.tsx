import { type ReactNode, useState } from 'react';
import { nameOfDie, sourceFor, type Table } from '../../engine';
import { SourceMark } from '../dice/TableRows';
import type { EditingProps } from './editing';
import { TableEditor } from './TableEditor';

export function GameTables({ ruleSetSpec, rules, onChange }: EditingProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const slots = ruleSetSpec.slotsOf(rules).filter(({ isDormant }) => !isDormant);
  const slot = slots[chosen] ?? slots[0];
  if (!slot) return null;
  const { table, usual, outcomes, put } = slot;
  const change = (changed: Table): void =>
    onChange(put({ ...changed, source: sourceFor(changed, usual) }));
  const inOwnWords = usual.rows.map((row) => ({
    ...row,
    text: table.rows.find(({ outcome }) => outcome === row.outcome)?.text ?? row.text,
  }));
  // A heading may name its die.
  const { when } = table.die === usual.die ? table : usual;
  const original = usual.source === 'printed' ? 'printed' : 'usual';
  return (
    <div className="stack">
      <label className="field">
        Table
        <select value={chosen} onChange={({ target }) => setChosen(target.selectedIndex)}>
          {slots.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p>
        <SourceMark source={table.source} /> {table.when} It takes a {nameOfDie(table.die)}.
      </p>
      <TableEditor table={table} outcomes={outcomes} onChange={change} />
      <div className="buttons">
        <button
          type="button"
          onClick={() => change({ ...table, when, die: usual.die, rows: inOwnWords })}
        >
          Back to the {original} bands
        </button>
        <button type="button" onClick={() => change(usual)}>
          Back to the {original} bands and our words
        </button>
      </div>
    </div>
  );
}
