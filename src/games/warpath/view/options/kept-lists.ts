import * as z from 'zod/mini';
import { inspect } from '../../../../engine';
import type { Versioned } from '../../../../files';
import { noteChange } from '../../../../store/autosave/backup-status';
import { LocalItem } from '../../../../store/settings/local-item';
import { type OptionList, optionListSchema } from '../..';

/** Each list is checked by itself, so that a damaged one costs no other. */
function listsIn(stored: Versioned): unknown[] {
  return inspect(z.object({ lists: z.array(z.unknown()) }), stored).lists;
}

function readList(list: unknown): OptionList | undefined {
  return optionListSchema.safeParse(list).data;
}

/** Under its own title if that is free, else under a numbered one. Nothing, if it is there already. */
function placed(theirs: unknown, lists: unknown[]): unknown[] {
  const isThere = (list: unknown): boolean =>
    lists.some((own) => JSON.stringify(readList(own) ?? own) === JSON.stringify(list));
  const list = readList(theirs);
  if (!list) return isThere(theirs) ? [] : [theirs];
  for (let number = 1; ; number++) {
    const title = number === 1 ? list.title : `${list.title.slice(0, 190)} (${number})`;
    if (isThere({ ...list, title })) return [];
    if (!lists.some((own) => readList(own)?.title === title)) return [{ ...list, title }];
  }
}

export const listsItem: LocalItem = new LocalItem(
  'warpath.option-lists',
  'Your option lists',
  (theirs) => {
    const lists = storedLists();
    for (const list of listsIn(theirs)) lists.push(...placed(list, lists));
    listsItem.write({ lists });
  },
);

function storedLists(): unknown[] {
  return listsItem.read(listsIn) ?? [];
}

export function keptLists(): OptionList[] {
  return storedLists().flatMap((list) => readList(list) ?? []);
}

/** Reads afresh, for another tab may have written, and leaves what it cannot read as it is. */
function replace(title: string, lists: OptionList[]): boolean {
  const others = storedLists().filter((list) => readList(list)?.title !== title);
  try {
    listsItem.write({ lists: [...others, ...lists] });
  } catch {
    return false;
  }
  noteChange();
  return true;
}

/** In place of any with the same title. False if the browser would not store it. */
export function keepList(list: OptionList): boolean {
  return replace(list.title, [list]);
}

export function forgetList(title: string): boolean {
  return replace(title, []);
}
