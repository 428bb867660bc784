import { type ReactNode, useEffect, useState } from 'react';
import { Modal } from '../controls/Modal';
import { compileDiary, type Diary, download, fileNameFrom } from '../files';
import { attempt } from '../store/interface/notices';
import { useSession } from '../store/session/session';
import { ChartFigure } from './ChartFigure';
import { type Edition, EDITIONS } from './editions';
import type { Illustrator } from './illustrator';
import './charts.css';

export function DiaryDialog({ illustrator }: { illustrator: Illustrator }): ReactNode {
  return (
    <Modal title="The diary" size="wide">
      <DiaryDesk illustrator={illustrator} />
    </Modal>
  );
}

/** The charts, and a button for each of the diary's files. */
function DiaryDesk({ illustrator }: { illustrator: Illustrator }): ReactNode {
  const campaign = useSession((session) => session.campaign);
  const [diary, setDiary] = useState<Diary | null>(null);
  const [status, setStatus] = useState('Reading the journal…');
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    if (!campaign) return undefined;
    let isWanted = true;
    void attempt('The diary could not be written.', async () => {
      const compiled = await compileDiary(campaign.play, campaign.name, illustrator);
      if (isWanted) setDiary(compiled);
    }).then(() => isWanted && setStatus(''));
    return () => {
      isWanted = false;
    };
  }, [campaign, illustrator]);

  const save = async ({ noun, ending, make }: Edition): Promise<void> => {
    if (!diary || !campaign || isBusy) return;
    const { title, turnWord, view } = diary;
    const fileName = fileNameFrom(`${title} ${noun} ${turnWord} ${view.state.turn}`, ending);
    setBusy(true);
    setStatus(`Making the ${noun}…`);
    const isMade = await attempt(`The ${noun} was not saved.`, async () => {
      // Drawing holds up the screen, so the status is let through first.
      await new Promise((resume) => setTimeout(resume, 30));
      download(fileName, await make(diary, campaign, illustrator));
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
