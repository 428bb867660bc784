import { plainly } from '../engine';

/** A letter or a vowel sign, of any script but Latin. */
const FOREIGN = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/**
 * The key as shortcuts name it. On a Latin layout that is the letter that it types, wherever AZERTY or
 * Dvorak has put it. On any other it is the Latin letter that shares its cap.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const [, cap] = (FOREIGN.test(key) && /^Key(.)$/.exec(code)) || [];
  return (cap ?? plainly(key).replace('؟', '?')).toLowerCase();
}

/** Ctrl+Z undoes. With Shift it redoes, as Ctrl+Y does. */
export function historyShortcutOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = shortcutOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}
