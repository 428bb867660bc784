import type { Misfit } from './runner';

/** Whether a command has cost the player something that he entered, rather than only dice. */
export function losesEntry({ answers, child }: Misfit): boolean {
  return child !== undefined || answers.some(({ type }) => type === 'result' || type === 'tally');
}

export function tellMisfit(misfit: Misfit): string {
  const cause = misfit.isByCommand
    ? 'That change has altered the step that was open.'
    : 'A rule has changed since this was played, and the open step now asks something else.';
  const answers = losesEntry({ ...misfit, child: undefined })
    ? 'What you entered from your table no longer applies.'
    : misfit.answers.length > 0 && 'Its answers so far are asked for again.';
  const child = misfit.child && 'The skirmish no longer belongs to it, and is set aside.';
  return [cause, answers, child, 'The history is whole.'].filter(Boolean).join(' ');
}
