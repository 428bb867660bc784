import { type ReactNode, useEffect, useRef, useState } from 'react';
import { linesOf, sumOf } from '../../engine';
import { useSession } from '../../store/session/session';
import { overlaps } from '../../terrain';

const READING_TIME = 5000;
const SETTLING_TIME = 100;

/** How much it matters if the news lies on each of these. The ring is about the piece that is asked. */
const WORTH = { '.counter, .model': 1, '.ring': 5, '.hint, .notice, .map-buttons': 100 };

function coveredBy(ticker: HTMLElement): number {
  const own = ticker.getBoundingClientRect();
  return sumOf(Object.entries(WORTH), ([selector, worth]) => {
    const others = [...(ticker.parentElement?.querySelectorAll(selector) ?? [])];
    return worth * others.filter((other) => overlaps(own, other.getBoundingClientRect())).length;
  });
}

/** At the top of the map, or at the foot if it hides less there. */
function berth(ticker: HTMLElement): void {
  ticker.classList.remove('low');
  const above = coveredBy(ticker);
  if (above === 0) return;
  ticker.classList.add('low');
  ticker.classList.toggle('low', coveredBy(ticker) < above);
}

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
  const ticker = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ticker.current;
    if (!news || !element?.parentElement) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // The map follows the action, and the pieces step aside, a moment after the news or a new size.
    const watcher = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => berth(element), SETTLING_TIME);
    });
    watcher.observe(element.parentElement);
    return () => {
      watcher.disconnect();
      clearTimeout(timer);
    };
  }, [news]);
  return (
    <div ref={ticker} className="ticker">
      {news && <p>{news}</p>}
    </div>
  );
}
