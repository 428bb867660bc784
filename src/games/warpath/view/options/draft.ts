import { create } from 'zustand';
import { messageOf, Refusal } from '../../../../engine/refusal';
import type { Table } from '../../../../engine/tables';
import { type Bounds, type Reading, readNumber, spelt } from '../../../../engine/typed-numbers';
import { MOST_WEIGHT, optionsTable } from '../../../../engine/weights';
import { holdTypedWork } from '../../../../store/typed-work';
import type { OptionDeed, OptionList } from '../../parts/options';

export interface DraftOption {
  key: number;
  text: string;
  /** As typed. */
  weight: string;
  deed: OptionDeed;
}

interface Draft {
  title: string;
  options: DraftOption[];
}

let lastKey = 0;

export function blankOption(): DraftOption {
  return { key: ++lastKey, text: '', weight: '1', deed: 'none' };
}

export function blankDraft(): Draft {
  return { title: '', options: [blankOption(), blankOption()] };
}

/** It outlasts the dialog, so that a look at the map does not cost him his list. */
export const useDraft = create<Draft>(blankDraft);

/** The list as it was last started from, kept or played. */
let safe = useDraft.getState();

export function markDraftSafe(): void {
  safe = useDraft.getState();
}

export function isDraftTyped(): boolean {
  return JSON.stringify(listOf(useDraft.getState())) !== JSON.stringify(listOf(safe));
}

holdTypedWork({ within: 'page', isAtRisk: isDraftTyped });

export function draftOf({ title, options }: OptionList): Draft {
  return {
    title,
    options: options.map((one) => ({ ...one, key: ++lastKey, weight: spelt(one.weight) })),
  };
}

export const WEIGHT: Bounds = { least: 0, most: MOST_WEIGHT, whole: false };

/** A blank is no weight. A share may be typed as "30%". */
export function readWeight(typed: string): Reading {
  return readNumber('A weight', typed.replace(/[%％٪]\s*$/, '').trim() || '0', WEIGHT);
}

export function listOf({ title, options }: Draft): OptionList {
  return {
    title: title.trim(),
    options: options.map(({ text, weight, deed }, index) => ({
      text: text.trim() || `Option ${index + 1}`,
      weight: readWeight(weight).value,
      deed,
    })),
  };
}

/** The list as a d100 table, or why it does not make one. */
export function weigh(draft: Draft): { table?: Table; fault?: string } {
  const [fault] = draft.options.flatMap(({ weight }) => readWeight(weight).fault ?? []);
  if (fault !== undefined) return { fault };
  const { title, options } = listOf(draft);
  try {
    return { table: optionsTable(title || 'The options', options) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: messageOf(error) };
    throw error;
  }
}
