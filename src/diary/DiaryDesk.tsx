import { type ReactNode, useEffect, useState } from 'react';
import { download, fileNameFrom } from '../files/download';
import { attempt } from '../store/library';
import { useTable } from '../store/table';
import { ChartFigure } from './ChartFigure';
import './charts.css';
import { compileDiary, type Diary } from './compile';
import type { Diarist } from './diarist';
import { type Edition, EDITIONS } from './editions';

/** The charts, and a button for each of the diary's files. */
export function DiaryDesk({ diarist }: { diarist: Diarist }): ReactNode {
  const sitting = useTable((table) => table.sitting);
  const [diary, setDiary] = useState<Diary | null>(null);
  const [status, setStatus] = useState('Reading the journal…');
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    if (!sitting) return undefined;
    let isWanted = true;
    void attempt('The diary could not be written.', async () => {
      const compiled = await compileDiary(sitting, diarist);
      if (isWanted) setDiary(compiled);
    }).then(() => isWanted && setStatus(''));
    return () => {
      isWanted = false;
    };
  }, [sitting, diarist]);

  const save = async ({ noun, ending, make }: Edition): Promise<void> => {
    if (!diary || !sitting || isBusy) return;
    const { title, turnWord, view } = diary;
    const fileName = fileNameFrom(`${title} ${noun} ${turnWord} ${view.state.turn}`, ending);
    setBusy(true);
    setStatus(`Making the ${noun}…`);
    const isMade = await attempt(`The ${noun} was not saved.`, async () => {
      // Drawing holds up the screen, so the status is let through first.
      await new Promise((resume) => setTimeout(resume, 30));
      download(fileName, await make(diary, sitting, diarist));
    });
    setStatus(isMade ? `Made ${fileName}` : '');
    setBusy(false);
  };

  return (
    <>
      <div className="buttons">
        {EDITIONS.map((edition, index) => (
          <button
            key={edition.label}
            type="button"
            className={index === 0 ? 'primary' : undefined}
            // Not `disabled`, which would drop the keyboard's focus.
            aria-disabled={!diary || isBusy}
            onClick={() => void save(edition)}
          >
            {edition.label}
          </button>
        ))}
      </div>
      <p className="small-print" role="status">
        {status || 'The web page is one file, with the chronicle, the charts and the key maps.'}
      </p>
      <div className="charts">
        {diary?.charts.map((chart) => (
          <ChartFigure key={chart.title} chart={chart} />
        ))}
      </div>
      {diary?.caveat && <p className="small-print">{diary.caveat}</p>}
    </>
  );
}
