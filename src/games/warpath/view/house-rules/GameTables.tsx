import { type ReactNode, useState } from 'react';
import type { Table } from '../../../../engine/tables';
import { TableEditor } from '../../../../ui/TableEditor';
import { SourceMark } from '../../../../ui/TableRows';
import type { RuleSet } from '../../rules/house-rules';
import { DEFAULT_TABLES, OUTCOMES, type Tables } from '../../tables';
import { DEFAULT_TEMPER_TABLES, type TemperedId } from '../../tempers';
import type { DraftProps } from './draft';

/** One table of the rules: how it stands, how it began, and how to put a changed one in its place. */
interface Slot {
  name: string;
  table: Table;
  usual: Table;
  put: (table: Table) => RuleSet;
}

function slotsOf(rules: RuleSet): Slot[] {
  const { tables, temperTables = DEFAULT_TEMPER_TABLES } = rules;
  const ordinary = (Object.keys(tables) as (keyof Tables)[]).map((id) => ({
    name: tables[id].name,
    table: tables[id],
    usual: DEFAULT_TABLES[id],
    put: (table: Table) => ({ ...rules, tables: { ...tables, [id]: table } }),
  }));
  const tempered = (['rash', 'timid'] as const).flatMap((temper) =>
    (Object.keys(temperTables[temper]) as TemperedId[]).map((id) => ({
      name: `${tables[id].name}, for a ${temper} commander`,
      table: temperTables[temper][id],
      usual: DEFAULT_TEMPER_TABLES[temper][id],
      put: (table: Table) => ({
        ...rules,
        temperTables: { ...temperTables, [temper]: { ...temperTables[temper], [id]: table } },
      }),
    })),
  );
  return rules.houseRules.tempers ? [...ordinary, ...tempered] : ordinary;
}

function bandsOf({ rows }: Table): string {
  return rows.map(({ from, to, outcome }) => [from, to, outcome].join()).join();
}

export function GameTables({ rules, onChange }: DraftProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const slots = slotsOf(rules);
  const slot = slots[chosen] ?? slots[0];
  if (!slot) return null;
  const { table, usual, put } = slot;
  // With other bands it is no longer the article's table, whatever its words.
  const change = (changed: Table): void =>
    onChange(
      put({ ...changed, source: bandsOf(changed) === bandsOf(usual) ? usual.source : 'ours' }),
    );
  const inHisWords = usual.rows.map((row) => ({
    ...row,
    text: table.rows.find(({ outcome }) => outcome === row.outcome)?.text ?? row.text,
  }));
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
        <SourceMark source={table.source} /> {table.when} Roll a {table.die}.
      </p>
      <TableEditor table={table} outcomes={OUTCOMES[table.id as keyof Tables]} onChange={change} />
      <div className="buttons">
        <button
          type="button"
          onClick={() => change({ ...table, die: usual.die, rows: inHisWords })}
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
