import { type ReactNode, useState } from 'react';
import { useSpelling } from '../../controls/NumberInput';
import { type OwnTable as Own, plainly, type Table } from '../../engine';
import {
  download,
  fileNameFrom,
  type OwnTable,
  type TableReading,
  tablesAsCsv,
  tablesAsMarkdown,
} from '../../files';
import { useOpenCampaign } from '../../store/session/session';
import type { EditingProps } from './editing';
import { TableEditor } from './TableEditor';
import { type PasteProps, TableImport } from './TableImport';

const BLANK: OwnTable = {
  name: 'Weather',
  die: 'd6',
  rows: [
    { from: 1, to: 4, text: 'Fair' },
    { from: 5, to: 6, text: 'Rain' },
  ],
};

function ownTableOf(id: string, { name, die, rows }: OwnTable): Own['table'] {
  return {
    id,
    name,
    when: '',
    die,
    source: 'ours',
    rows: rows.map(({ from, to, text }) => ({ from, to, outcome: 'none', text })),
  };
}

function exportAs(table: Table, ending: 'csv' | 'md'): void {
  const [text, type] =
    ending === 'csv'
      ? [tablesAsCsv([table]), 'text/csv']
      : [tablesAsMarkdown([table]), 'text/markdown'];
  download(fileNameFrom(table.name, ending), new Blob([text], { type }));
}

function DiceInput({ die, onChange }: { die: string; onChange: (die: string) => void }): ReactNode {
  const [typed, onType] = useSpelling(die, die, (text) => plainly(text).toLowerCase(), onChange);
  return (
    <input
      className="figure"
      maxLength={40}
      value={typed}
      onChange={({ target }) => onType(target.value)}
    />
  );
}

export function OwnTables({
  rules,
  onChange,
  pasted,
  onPaste,
}: EditingProps & PasteProps): ReactNode {
  const { turnWord } = useOpenCampaign().game;
  const tables = rules.ownTables ?? [];
  const [chosen, setChosen] = useState(0);
  const [notes, setNotes] = useState(new Map<string, string[]>());
  const own = tables[chosen];
  const notesOn = ({ id }: Table): string[] => notes.get(id) ?? [];
  const setTables = (ownTables: Own[]): void => onChange({ ...rules, ownTables });
  const add = (readings: TableReading[]): void => {
    const last = Math.max(
      0,
      ...tables.map(({ table }) => Number(table.id.slice('own-'.length)) || 0),
    );
    const idAt = (index: number): string => `own-${last + 1 + index}`;
    const added = readings.map(({ table }, index) => ({
      table: ownTableOf(idAt(index), table),
      isDaily: false,
    }));
    setTables([...tables, ...added]);
    setNotes(
      new Map([...notes, ...readings.map((each, index) => [idAt(index), each.notes] as const)]),
    );
    setChosen(tables.length);
  };
  const change = (part: Partial<OwnTable>, isDaily = own?.isDaily ?? false): void => {
    if (own)
      setTables(
        tables.with(chosen, {
          table: ownTableOf(own.table.id, { ...own.table, ...part }),
          isDaily,
        }),
      );
  };
  return (
    <div className="stack">
      <TableImport pasted={pasted} onPaste={onPaste} onRead={add}>
        <button type="button" onClick={() => add([{ table: BLANK, notes: [] }])}>
          Write a new one
        </button>
      </TableImport>
      {own && (
        <section className="stack" aria-label="Your table">
          <h3>Check it before you keep it</h3>
          <div className="buttons">
            {tables.length > 1 && (
              <select
                aria-label="Which table"
                value={chosen}
                onChange={({ target }) => setChosen(target.selectedIndex)}
              >
                {tables.map(({ table }, index) => (
                  <option key={table.id} value={index}>
                    {table.name}
                    {notesOn(table).length > 0 && ' (see the note)'}
                  </option>
                ))}
              </select>
            )}
            <label className="field">
              Name
              <input
                maxLength={200}
                value={own.table.name}
                onChange={({ target }) => change({ name: target.value })}
              />
            </label>
            <label className="field">
              Dice
              <DiceInput die={own.table.die} onChange={(die) => change({ die })} />
            </label>
            <label className="tick">
              <input
                type="checkbox"
                checked={own.isDaily}
                onChange={({ target }) => change({}, target.checked)}
              />
              Roll it as each {turnWord} begins
            </label>
          </div>
          {notesOn(own.table).length > 0 && (
            <div className="banner reading-notes" role="note" aria-label="How it was read">
              {notesOn(own.table).map((note) => (
                <p key={note}>{note}</p>
              ))}
            </div>
          )}
          <TableEditor
            table={own.table}
            outcomes={['none']}
            onChange={({ rows }) => change({ rows })}
          />
          <div className="buttons">
            <button type="button" onClick={() => exportAs(own.table, 'csv')}>
              Export as CSV
            </button>
            <button type="button" onClick={() => exportAs(own.table, 'md')}>
              Export as Markdown
            </button>
            <button
              type="button"
              onClick={() => {
                setTables(tables.toSpliced(chosen, 1));
                setChosen(0);
              }}
            >
              Remove this table
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
