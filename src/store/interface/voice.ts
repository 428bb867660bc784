import { useEffect } from 'react';
import { create } from 'zustand';

/** Enough that nothing is taken off the page before a screen reader has come to it. */
const MOST_KEPT = 6;
/** In milliseconds. Of what changes faster, as under a held arrow key, only the last is said. */
const SETTLING = 250;

export const useVoice = create<{ said: { id: number; text: string }[] }>(() => ({ said: [] }));

let count = 0;

/** Tells a screen reader, and shows nothing. */
export function say(text: string): void {
  if (text === '') return;
  useVoice.setState(({ said }) => ({
    said: [...said, { id: ++count, text }].slice(-MOST_KEPT),
  }));
}

/** Says it when it appears, which a live region of its own would not, and when it changes. */
export function useSpoken(text: string): void {
  useEffect(() => {
    const timer = setTimeout(() => say(text), SETTLING);
    return () => clearTimeout(timer);
  }, [text]);
}

/** What was said of another game, or out of the fog, must not be found on the page. */
export function hush(): void {
  useVoice.setState({ said: [] });
}
