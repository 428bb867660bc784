import { type ReactNode, useState } from 'react';
import { useDrops } from '../../controls/drops';
import { messageOf } from '../../engine';
import { type Offer, pick, type TableReading } from '../../files';
import { textOf } from '../../store/library/file-text';
import { TableChoice } from './TableChoice';

export interface PasteProps {
  pasted: string;
  onPaste: (text: string) => void;
}

interface TableImportProps extends PasteProps {
  onRead: (readings: TableReading[]) => void;
  /** Further buttons. */
  children: ReactNode;
}

/**
 * Takes tables pasted or in a file. Of several the player chooses, and one that is refused
 * comes with an offer to mend it.
 */
export function TableImport({ pasted, onPaste, onRead, children }: TableImportProps): ReactNode {
  const [waiting, setWaiting] = useState<{
    offers: Offer[];
    given: string | File;
    count: number;
  }>();
  const take = (readings: TableReading[], offers: Offer[], given: string | File): void => {
    setWaiting(undefined);
    if (given === pasted && readings.length === offers.length) onPaste('');
    onRead(readings);
  };
  const read = async (given: string | File): Promise<void> => {
    let offers: Offer[];
    try {
      const { offersIn } = await import('../../files/tables/offers');
      offers =
        typeof given === 'string' ? offersIn(given) : offersIn(await textOf(given), given.name);
    } catch (error) {
      offers = [{ name: '', cause: messageOf(error) }];
    }
    const [only, ...others] = offers;
    if (only?.reading && !only.cause && others.length === 0) take([only.reading], offers, given);
    else setWaiting((last) => ({ offers, given, count: (last?.count ?? 0) + 1 }));
  };
  const pickFile = (): void => pick('one', async ([file]) => read(file ?? ''));
  useDrops('Drop a table to read it', read);
  const { offers = [], given = '', count } = waiting ?? {};
  const refused = offers.length === 1 ? offers[0] : undefined;
  const mended = refused?.reading;
  return (
    <>
      <textarea
        aria-label="Paste a table"
        rows={3}
        placeholder="Paste a table from a PDF, a web page or a spreadsheet. Markdown and Foundry JSON work too."
        value={pasted}
        onChange={({ target }) => onPaste(target.value)}
      />
      <div className="buttons">
        <button type="button" disabled={pasted.trim() === ''} onClick={() => void read(pasted)}>
          Read it
        </button>
        <button type="button" onClick={pickFile}>
          Open a file…
        </button>
        {children}
      </div>
      {refused && (
        <div className="banner bad" role="alert">
          <p>The table was not read. {refused.cause}</p>
          {mended && (
            <button type="button" onClick={() => take([mended], offers, given)}>
              Mend it, and show me
            </button>
          )}
        </div>
      )}
      {offers.length > 1 && (
        <TableChoice
          key={count}
          offers={offers}
          onTake={(readings) => take(readings, offers, given)}
          onCancel={() => setWaiting(undefined)}
        />
      )}
    </>
  );
}
