import type { ReactNode } from 'react';
import type { RollQuestion } from '../engine/questions';
import { openDialog } from '../store/dialogs';
import { backToDice } from '../store/pace';
import { beginSkirmish } from '../store/skirmish';
import { useSitting, useView } from '../store/table';

/** The ways to settle a fight, other than the red button's. */
export function FightChoices({ question }: { question: RollQuestion }): ReactNode {
  const { screen } = useSitting();
  const view = useView();
  const skirmish = screen.skirmishFor?.(view, question);
  return (
    <div className="buttons fight-choices">
      {question.briefing?.tabletop === 'offered' && (
        <button type="button" onClick={() => screen.toTable?.() && openDialog('tool tabletop')}>
          Fight it on the table
        </button>
      )}
      {question.briefing?.tabletop === 'taken' && (
        <button type="button" onClick={backToDice}>
          Back to the dice
        </button>
      )}
      {skirmish && (
        <button type="button" onClick={beginSkirmish}>
          Play it on screen, {skirmish.advancing.figures} figures to {skirmish.hidden.figures}
        </button>
      )}
    </div>
  );
}
