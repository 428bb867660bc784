import { create } from 'zustand';
import type { TallyQuestion } from '../engine/questions';
import { useTable } from './table';
import { holdTypedWork } from './typed-work';

type Counts = Record<string, number>;

/** What the player has entered for the open tally, before he reports it. */
export const useTally = create<{ question: TallyQuestion | null; counts: Counts }>(() => ({
  question: null,
  counts: {},
}));

export function enteredFor(question: TallyQuestion, draft = useTally.getState()): Counts {
  const usual = Object.fromEntries(question.entries.map(({ id, usual: count }) => [id, count]));
  return { ...usual, ...(draft.question === question && draft.counts) };
}

export function enter(question: TallyQuestion, id: string, count: number): void {
  useTally.setState({ question, counts: { ...enteredFor(question), [id]: count } });
}

holdTypedWork({
  within: 'page',
  isAtRisk: () => {
    const { question, counts } = useTally.getState();
    if (!question || question !== useTable.getState().asked?.question) return false;
    return question.entries.some(({ id, usual }) => counts[id] !== usual);
  },
});
