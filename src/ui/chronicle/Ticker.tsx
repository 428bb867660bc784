import { type ReactNode, useEffect, useState } from 'react';
import { linesOf } from '../../engine';
import { useSession } from '../../store/session/session';

const READING_TIME = 5000;

/** The latest news, over the map, where the eye already is. */
export function Ticker(): ReactNode {
  const [news, setNews] = useState('');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = useSession.subscribe(
      ({ beat, view, scene, canRedo, isLookingBack }, before) => {
        if (beat === before.beat || !view || !scene) return;
        if (view.eyes !== before.view?.eyes) setNews('');
        const [line] = linesOf(beat.entries, scene.game.teller(view.state, view.journal));
        // After an undo or a jump in the timeline, the last news is no longer so.
        if (!line && (canRedo || (isLookingBack && beat.entries.length === 0))) setNews('');
        if (!line) return;
        setNews(line.text);
        clearTimeout(timer);
        timer = setTimeout(() => setNews(''), READING_TIME);
      },
    );
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return <div className="ticker">{news && <p>{news}</p>}</div>;
}
