import type { Misfit } from './runner';

/** Whether a command has cost the player something that was typed in, rather than only dice. */
export function losesEntry({ answers, child }: Misfit): boolean {
  return child !== undefined || answers.some(({ type }) => type === 'result' || type === 'tally');
}

export function tellMisfit(misfit: Misfit): string {
  const cause = misfit.isByCommand
    ? 'That change alters the question that was waiting.'
    : 'A rule has changed since you last played this, and a different question now comes next.';
  const answers = losesEntry({ ...misfit, child: undefined })
    ? 'What you entered from your table no longer applies.'
    : misfit.answers.length > 0 && 'Your last answers will be asked for again.';
  const child =
    misfit.child && 'The skirmish was for a fight that has changed, so it is set aside.';
  return [cause, answers, child, 'All that came before stands.'].filter(Boolean).join(' ');
}
