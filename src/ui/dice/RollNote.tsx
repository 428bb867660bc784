import type { ReactNode } from 'react';
import {
  type Answer,
  bandText,
  capitalised,
  CARD,
  cardScoring,
  isOwnTable,
  modified,
  type RollNote as Note,
  rowNumberFor,
  type Table,
  tableOfRoll,
  THROWN,
} from '../../engine';
import { useOpenCampaign, useView } from '../../store/session/session';
import { cardName } from './PlayingCard';
import { SourceMark } from './TableRows';

export function scoreOf({ roll, modifier }: Note): string {
  if (roll === null) return 'row picked';
  return modifier === 0 ? `rolled ${roll}` : `rolled ${modified(roll, modifier)}`;
}

/** `turn` is for a roll that an order remembers. */
export function useTableOfRoll(note: Note | null, turn?: number): Table | undefined {
  const { game } = useOpenCampaign();
  const { state, journal, told } = useView();
  const { scenario: rules } = state;
  const past = {
    ruleSetSpec: game.ruleSetSpecOf(rules),
    rules,
    journal: journal.slice(0, told),
    turn,
  };
  return note ? tableOfRoll(note, past) : undefined;
}

/** One roll in a line: its table, the throw, and the row that it hit. */
export function RollNote({
  note,
  turn,
}: {
  note: Note & { outcome?: string };
  turn?: number;
}): ReactNode {
  const { screen } = useOpenCampaign();
  const { state } = useView();
  const table = useTableOfRoll(note, turn);
  // A rule may roll a table with its bands or rows adjusted.
  const then = table?.rows[note.row - 1];
  const row =
    note.outcome === undefined || then?.outcome === note.outcome
      ? then
      : table?.rows.find((one) => one.outcome === note.outcome);
  const isSameBand =
    table &&
    (note.roll === null || table.rows[rowNumberFor(table, note.roll + note.modifier) - 1] === row);
  const listed = screen.questionsOf(state).find(({ id }) => id === note.table);
  const asked = listed?.variants?.[note.variant ?? ''] ?? listed;
  const name = table?.name ?? asked?.name ?? capitalised(note.table);
  const source = (table ?? (note.variant ? undefined : asked))?.source ?? 'ours';
  // A fight or a test has no standing table to give the words.
  const { outcome = THROWN } = note;
  const term = outcome === THROWN ? '' : screen.termOf(state, outcome);
  const won = term && note.table === 'fight' ? `Victory for ${term}` : term;
  return (
    <p className="roll-note">
      {!isOwnTable(note.table) && <SourceMark source={row?.source ?? source} />}{' '}
      <strong>{name}</strong>,{' '}
      {table?.die === CARD && note.roll !== null
        ? `the ${cardName(cardScoring(note.roll))}`
        : scoreOf(note)}
      {row ? `: ${row.text}${isSameBand ? ` (${bandText(row)})` : ''}` : won && `: ${won}`}.
    </p>
  );
}

export function AnswerNote({ answer }: { answer: Answer }): ReactNode {
  const { game } = useOpenCampaign();
  const view = useView();
  if (answer.type === 'roll') return <RollNote note={answer} />;
  if (answer.type === 'choice' || answer.type === 'tally') return null;
  if (answer.type === 'result') {
    const where = answer.game === undefined ? 'on your own table' : 'figure by figure, on screen';
    return <p className="roll-note">Fought {where}.</p>;
  }
  const card = answer.cards[answer.among.indexOf(answer.winner)];
  return (
    <p className="roll-note">
      <SourceMark source="printed" /> <strong>{game.nameOf(view, answer.winner)}</strong>{' '}
      {card
        ? `drew the ${cardName(card)}, highest of ${answer.among.length}`
        : 'was named from your own cards'}
      .
    </p>
  );
}
