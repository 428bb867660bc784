import type { Fortune } from '../model/events';
import type { Man } from '../model/pieces';
import type { RuleContext } from '../model/state';
import { placeOf } from './lookup';

// Rule book: The men.

export function note({ state, record }: RuleContext, man: Man, what: Fortune): void {
  record({ type: 'befell', ...placeOf(state, man), what });
}

/** A small thing, which is worth a line only for a man whom the player steers. */
export function aside(context: RuleContext, man: Man, what: Fortune): void {
  if (man.isSteered) note(context, man, what);
}
