import { type ReactNode, useEffect, useRef } from 'react';
import { sentence, type Table } from '../../../../engine';
import { closeDialog } from '../../../../store/play/dialogs';
import { Dice } from '../../../../ui/dice/Dice';
import { TableRows } from '../../../../ui/dice/TableRows';
import { type CampaignEntry, deedOf, type EntryOf, type Names } from '../..';
import { useCampaign } from '../shared/hooks';

export interface Played {
  table: Table;
  /** The length of the journal before the roll. */
  since: number;
}

function isOptionsRoll(entry: CampaignEntry): entry is EntryOf<'roll'> {
  return entry.type === 'roll' && entry.table === 'options';
}

function sequelOf(names: Names, entry: CampaignEntry): string[] {
  const who = names.of(entry.subject);
  if (entry.type === 'camped') return [sentence(`${who} camps for the day`)];
  if (entry.type !== 'ordered' || entry.order.cause.reason !== 'options') return [];
  return [sentence(`${who} ${deedOf(names, entry.order, entry.subject)}`)];
}

export function Outcome({ table, since, onBack }: Played & { onBack: () => void }): ReactNode {
  const { journal, told, names } = useCampaign();
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => done.current?.focus({ preventScroll: true }), []);
  const entries = journal.slice(since, told);
  const roll = entries.findLast(isOptionsRoll);
  const sequel = entries.flatMap((entry) => sequelOf(names, entry));
  return (
    <>
      {roll && (
        <div className="option-outcome" role="status">
          {roll.roll !== null && <Dice die={table.die} roll={roll.roll} />}
          <div>
            <p className="small-print">
              {table.name}: rolled&nbsp;{roll.roll}
            </p>
            <h3>{table.rows[roll.row - 1]?.text}</h3>
            <p>{[...sequel, 'It is written in the chronicle.'].join(' ')}</p>
          </div>
        </div>
      )}
      <TableRows table={table} hit={roll?.row} />
      <div className="buttons">
        <button ref={done} type="button" className="primary" onClick={closeDialog}>
          See the map
        </button>
        <button type="button" onClick={onBack}>
          Back to the list
        </button>
      </div>
    </>
  );
}
