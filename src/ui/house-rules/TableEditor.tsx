import type { ReactNode } from 'react';
import {
  capitalised,
  chancesOf,
  faultInBands,
  isDie,
  mendBands,
  MOST_SCORES,
  type Row,
  sentence,
  type Table,
} from '../../engine';
import { IconButton } from '../../controls/Icon';
import { CountInput } from '../../controls/NumberInput';
import './table-editor.css';

interface TableEditorProps {
  table: Table;
  /** What a row may set off. With one or none, no choice is shown. */
  outcomes: readonly string[];
  onChange: (table: Table) => void;
}

/** A table's bands, words and outcomes, with the odds and any gap or overlap shown as they are typed. */
export function TableEditor({ table, outcomes, onChange }: TableEditorProps): ReactNode {
  const { rows } = table;
  const fault = faultInBands(table);
  const chances = fault === undefined ? chancesOf(table, 0) : [];
  const setRows = (changed: Row[]): void => onChange({ ...table, rows: changed });
  const change = (index: number, part: Partial<Row>): void =>
    setRows(rows.map((row, at) => (at === index ? { ...row, ...part } : row)));
  const addRow = (): void => {
    const from = (rows.at(-1)?.to ?? 0) + 1;
    setRows([...rows, { from, to: from, outcome: outcomes[0] ?? '', text: '' }]);
  };
  const score = (row: Row, index: number, end: 'from' | 'to'): ReactNode => (
    <CountInput
      className="score"
      aria-label={`Row ${index + 1} ${end}`}
      // A phone's number pad has no minus sign, and is given up only where one is in use.
      bounds={rows.some(({ from }) => from < 0) ? { least: -MOST_SCORES } : undefined}
      value={row[end]}
      onChange={(value) => change(index, { [end]: value })}
    />
  );
  return (
    <div className="table-editor">
      <ol>
        {rows.map((row, index) => (
          <li key={index}>
            {score(row, index, 'from')}
            {score(row, index, 'to')}
            <output aria-label={`Row ${index + 1} chance`}>
              {fault === undefined ? `${Math.round((chances[index] ?? 0) * 1000) / 10}%` : '–'}
            </output>
            <input
              className="words"
              aria-label={`Row ${index + 1} words`}
              maxLength={2000}
              value={row.text}
              onChange={({ target }) => change(index, { text: target.value })}
            />
            {outcomes.length > 1 && (
              <select
                aria-label={`Row ${index + 1} outcome`}
                value={row.outcome}
                onChange={({ target }) => change(index, { outcome: target.value })}
              >
                {outcomes.map((outcome) => (
                  <option key={outcome} value={outcome}>
                    {capitalised(outcome.replaceAll('-', ' '))}
                  </option>
                ))}
              </select>
            )}
            <IconButton
              icon="close"
              label={`Remove row ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      {fault !== undefined && (
        <div className="banner bad" role="alert">
          <p>{sentence(fault)}</p>
          {isDie(table.die) && (
            <button type="button" onClick={() => setRows(mendBands(table))}>
              Mend it
            </button>
          )}
        </div>
      )}
      <button type="button" onClick={addRow}>
        Add a row
      </button>
    </div>
  );
}
