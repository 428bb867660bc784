import { create } from 'zustand';
import type { TallyQuestion } from '../../engine';
import { holdTypedWork } from '../interface/typed-work';
import { useSession } from './session';

type Counts = Record<string, number>;

/** What the player has entered for the open tally, before it is reported. */
export const useTally = create<{ question: TallyQuestion | null; counts: Counts }>(() => ({
  question: null,
  counts: {},
}));

export function enteredFor(question: TallyQuestion, entered = useTally.getState()): Counts {
  const usual = Object.fromEntries(question.entries.map(({ id, usual: count }) => [id, count]));
  return { ...usual, ...(entered.question === question && entered.counts) };
}

export function enter(question: TallyQuestion, id: string, count: number): void {
  useTally.setState({ question, counts: { ...enteredFor(question), [id]: count } });
}

holdTypedWork({
  within: 'page',
  isAtRisk: () => {
    const { question, counts } = useTally.getState();
    if (!question || question !== useSession.getState().asked?.question) return false;
    return question.entries.some(({ id, usual }) => counts[id] !== usual);
  },
});
