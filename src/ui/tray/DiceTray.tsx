import { type ReactNode, useEffect, useRef } from 'react';
import { briefingOf } from '../../battle';
import type { Asked } from '../../contracts/screen';
import {
  type Answer,
  capitalised,
  CARD,
  isBare,
  isLeftToChance,
  isOwnTable,
  nameOfDie,
  type RollQuestion,
  signed,
  totalOf,
} from '../../engine';
import { answer, isOnTabletop } from '../../store/play/pace';
import { mayPlay, useOpenCampaign, useSession } from '../../store/session/session';
import { Dice } from '../dice/Dice';
import { Hands } from '../dice/Hands';
import { AnswerNote, scoreOf } from '../dice/RollNote';
import { SourceMark, TableRows } from '../dice/TableRows';
import { FightChoices } from './FightChoices';
import { FightOdds } from './FightOdds';
import { TallyFields } from './TallyFields';
import './tray.css';

interface OnTray extends Asked {
  answer?: Answer;
}

/** The question that waits, or else the last one with the row that was hit. */
export function DiceTray(): ReactNode {
  const asked = useSession((session) => session.asked);
  const answered = useSession((session) => session.answered);
  const isLookingBack = useSession((session) => session.isLookingBack);
  const shown: OnTray | null =
    asked ?? (answered && isLeftToChance(answered.question) ? answered : null);
  const tray = useRef<HTMLElement>(null);
  // A long table may not all fit: begin at its head, and then show the row that was hit.
  useEffect(() => {
    const wanted = tray.current?.querySelector(shown?.answer ? '[aria-current="true"]' : 'header');
    wanted?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <section
      ref={tray}
      className="tray"
      aria-label="Dice tray"
      data-question={asked?.question.id}
      tabIndex={0}
    >
      {shown ? (
        <Throw {...shown} />
      ) : (
        <p className="empty">
          {isLookingBack ? 'The dice rest while you look back.' : 'No dice are wanted just now.'}
        </p>
      )}
      {asked?.question.kind === 'roll' && answered && !briefingOf(asked.question) && (
        <div className="last-throw">
          <AnswerNote answer={answered.answer} />
        </div>
      )}
    </section>
  );
}

function Throw({ question, title, why, answer: given }: OnTray): ReactNode {
  const { screen } = useOpenCampaign();
  const isWaiting = useSession(mayPlay) && !given;
  const isOpen = !useSession(isOnTabletop) && isWaiting;
  const isChosen = question.kind === 'roll' && question.isForPlayer && !briefingOf(question);
  const rolled = given?.type === 'roll' ? given : undefined;
  return (
    <>
      <header>
        <div>
          <h2>
            {title}{' '}
            {isLeftToChance(question) && !isOwnTable(question.id) && (
              <SourceMark
                source={
                  question.kind === 'roll'
                    ? (question.table.rows[(rolled?.row ?? 0) - 1]?.source ?? question.table.source)
                    : 'printed'
                }
              />
            )}
          </h2>
          <p>
            {why} {isChosen && isOpen && <strong>You choose: pick a row.</strong>}
          </p>
        </div>
        {question.kind === 'roll' && (
          <div className="thrown">
            {typeof rolled?.roll === 'number' ? (
              <Dice die={question.table.die} roll={rolled.roll} />
            ) : (
              <span className="dice unthrown">{nameOfDie(question.table.die)}</span>
            )}
            {rolled && question.table.die !== CARD && (
              <span className="score">{capitalised(scoreOf(rolled))}</span>
            )}
          </div>
        )}
      </header>
      {!isLeftToChance(question) && <screen.Council />}
      {question.kind === 'tally' && <TallyFields question={question} />}
      {question.kind === 'deal' && (
        <Hands
          among={question.among}
          dealt={given?.type === 'deal' ? given : undefined}
          onName={isOpen ? (winner): void => answer({ by: 'name', winner }) : undefined}
        />
      )}
      {question.kind === 'roll' && (
        <>
          <Modifiers question={question} />
          {!isBare(question.table) && (
            <TableRows
              table={question.table}
              modifier={totalOf(question.modifiers)}
              hit={rolled?.row}
              onPick={isOpen ? (row): void => answer({ by: 'pick', row }) : undefined}
            />
          )}
          {!given && briefingOf(question)?.tabletop === 'taken' && (
            <p className="modifier">
              This fight is on your table. The campaign waits for the result.
            </p>
          )}
          {isWaiting && briefingOf(question) && <FightChoices question={question} />}
        </>
      )}
    </>
  );
}

function Modifiers({ question }: { question: RollQuestion }): ReactNode {
  const briefing = briefingOf(question);
  if (briefing) return <FightOdds briefing={briefing} />;
  return [...(question.parts ?? []), ...question.modifiers].map(({ name, value }) => (
    <p key={name} className="modifier">
      <strong>{signed(value)}</strong> {name}
    </p>
  ));
}
