import { type ReactNode, useEffect, useRef } from 'react';
import { briefingOf } from '../battle/odds';
import type { Answer } from '../engine/answers';
import { CARD, nameOfDie } from '../engine/dice';
import { capitalised, signed } from '../engine/phrases';
import { isLeftToChance, type RollQuestion, totalOf } from '../engine/questions';
import { isOwnTable } from '../engine/rule-set';
import { isBare } from '../engine/tables';
import { answer, isOnTabletop } from '../store/pace';
import { type Asked, mayPlay, useSitting, useTable } from '../store/table';
import { Dice } from './Dice';
import { FightChoices } from './FightChoices';
import { FightOdds } from './FightOdds';
import { Hands } from './Hands';
import { AnswerNote, scoreOf } from './RollNote';
import { SourceMark, TableRows } from './TableRows';
import { TallyFields } from './TallyFields';
import './tray.css';

interface OnTray extends Asked {
  answer?: Answer;
}

/** The question that waits, or else the last one with the row that was hit. */
export function DiceTray(): ReactNode {
  const asked = useTable((table) => table.asked);
  const answered = useTable((table) => table.answered);
  const isLookingBack = useTable((table) => table.isLookingBack);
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
      {asked?.question.kind === 'roll' && answered && !asked.question.briefing && (
        <div className="last-throw">
          <AnswerNote answer={answered.answer} />
        </div>
      )}
    </section>
  );
}

function Throw({ question, title, why, answer: given }: OnTray): ReactNode {
  const { screen } = useSitting();
  const isWaiting = useTable(mayPlay) && !given;
  const isOpen = !useTable(isOnTabletop) && isWaiting;
  const isChosen = question.kind === 'roll' && question.isHis && !question.briefing;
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
          {!given && question.briefing?.tabletop === 'taken' && (
            <p className="modifier">
              This fight is on your table. The campaign waits for the result.
            </p>
          )}
          {isWaiting && question.briefing && <FightChoices question={question} />}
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
