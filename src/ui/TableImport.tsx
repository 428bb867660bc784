import { type ReactNode, useState } from 'react';
import { messageOf } from '../engine/refusal';
import { pick } from '../files/pick';
import type { OwnTable } from '../files/tables/draft';
import { mendTable } from '../files/tables/mend';
import { readTable } from '../files/tables/read';
import { UNTITLED } from '../files/tables/settle';
import { textOf } from '../store/file-text';
import { useDrops } from './drops';

export interface PasteProps {
  pasted: string;
  onPaste: (text: string) => void;
}

interface TableImportProps extends PasteProps {
  onRead: (table: OwnTable) => void;
  /** Further buttons. */
  children: ReactNode;
}

/** Takes a table as he has it, pasted or in a file. One that is refused comes with an offer to mend it. */
export function TableImport({ pasted, onPaste, onRead, children }: TableImportProps): ReactNode {
  const [refusal, setRefusal] = useState<{
    cause: string;
    mended?: OwnTable;
    given: string | File;
  } | null>(null);
  const take = (table: OwnTable, given: string | File): void => {
    setRefusal(null);
    if (given === pasted) onPaste('');
    onRead(table);
  };
  const read = async (given: string | File): Promise<void> => {
    let source: Uint8Array | string | undefined;
    try {
      source = typeof given === 'string' ? given : await textOf(given);
      const table = readTable(source);
      const isNamedByFile = table.name === UNTITLED && typeof given !== 'string';
      take(
        isNamedByFile
          ? { ...table, name: given.name.replace(/(?<=.)\.\w+$/, '').slice(0, 200) }
          : table,
        given,
      );
    } catch (error) {
      setRefusal({
        given,
        cause: messageOf(error),
        mended: source === undefined ? undefined : mendTable(source),
      });
    }
  };
  const pickFile = (): void => pick('one', async ([file]) => read(file ?? ''));
  useDrops('Drop a table to read it', read);
  const mended = refusal?.mended;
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
      {refusal && (
        <div className="banner bad" role="alert">
          <p>The table was not read. {refusal.cause}</p>
          {mended && (
            <button type="button" onClick={() => take(mended, refusal.given)}>
              Mend it, and show me
            </button>
          )}
        </div>
      )}
    </>
  );
}
