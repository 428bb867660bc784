import { create } from 'zustand';
import {
  type Bounds,
  messageOf,
  MOST_WEIGHT,
  optionsTable,
  type Reading,
  readNumber,
  Refusal,
  spelt,
  type Table,
} from '../../../../engine';
import { holdTypedWork } from '../../../../store/interface/typed-work';
import type { OptionDeed, OptionList } from '../..';

export interface OptionFields {
  key: number;
  text: string;
  /** As typed. */
  weight: string;
  deed: OptionDeed;
}

interface ListForm {
  title: string;
  options: OptionFields[];
}

let lastKey = 0;

export function blankOption(): OptionFields {
  return { key: ++lastKey, text: '', weight: '1', deed: 'none' };
}

export function blankForm(): ListForm {
  return { title: '', options: [blankOption(), blankOption()] };
}

/** It outlasts the dialog, so that a look at the map does not lose the list. */
export const useListForm = create<ListForm>(blankForm);

/** The list as it was last started from, kept or played. */
let safe = useListForm.getState();

export function markFormSafe(): void {
  safe = useListForm.getState();
}

export function isFormTyped(): boolean {
  return JSON.stringify(listOf(useListForm.getState())) !== JSON.stringify(listOf(safe));
}

holdTypedWork({ within: 'page', isAtRisk: isFormTyped });

export function formOf({ title, options }: OptionList): ListForm {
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

export function listOf({ title, options }: ListForm): OptionList {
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
export function weigh(form: ListForm): { table?: Table; fault?: string } {
  const [fault] = form.options.flatMap(({ weight }) => readWeight(weight).fault ?? []);
  if (fault !== undefined) return { fault };
  const { title, options } = listOf(form);
  try {
    return { table: optionsTable(title || 'The options', options) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: messageOf(error) };
    throw error;
  }
}
