import { type Answer, printedTable, type Table } from '../engine';

export const SURPRISES = ['one-volley', 'two-volleys', 'seen-first'] as const;
export type Surprise = (typeof SURPRISES)[number];

export const SURPRISE_TABLE: Table<Surprise> = printedTable(
  {
    id: 'surprise',
    name: 'Surprise',
    when: 'For ambushers, as the trap is sprung.',
    die: 'd6',
  },
  [3, 'one-volley', 'One volley before the enemy can reply'],
  [5, 'two-volleys', 'Two volleys before the enemy can reply'],
  [6, 'seen-first', 'Seen first: no free volley'],
);

/** Of the answers that led to a fight. One on screen sets aside the campaign's roll for surprise. */
export function answersThatCounted(answers: readonly Answer[]): Answer[] {
  const isOnScreen = answers.some((answer) => answer.type === 'result' && answer.game);
  return answers.filter(
    (answer) => !(isOnScreen && answer.type === 'roll' && answer.table === SURPRISE_TABLE.id),
  );
}
