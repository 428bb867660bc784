import { type ReactNode, useState } from 'react';
import { useTypedWork } from '../../../controls/use-typed-work';
import { type ChoiceQuestion, type RollQuestion, scoresOf, signed } from '../../../engine';
import { waitingThrow } from '../../../store/interface/throw-box';
import { openDialog } from '../../../store/play/dialogs';
import { answer, answerAsReady, runTo } from '../../../store/play/pace';
import { mayPlay, useSession } from '../../../store/session/session';
import { OwnThrow, useThrowLabel } from '../../../ui/dice/OwnThrow';
import { LONGEST_NAME, type Size, spareName, type Tested, testedAs } from '..';
import { send, sendAndRun, useAmbush } from './hooks';

const SIZES: [Size, string, string][] = [
  ['small', 'Small', 'tree, bush, log'],
  ['large', 'Large', 'wall, building, rocks'],
];

/** A die with more faces than this is typed, and not tapped. */
const MOST_KEYS = 20;

interface Naming {
  name: string;
  onName: (name: string) => void;
  /** The piece whose card is up. */
  shown: Tested | undefined;
}

function Renaming(props: {
  piece: Tested;
  name: string;
  onAnswer: (isYes: boolean) => void;
}): ReactNode {
  const { piece, name, onAnswer } = props;
  return (
    <>
      <h3>
        Rename “{piece.name}” to “{name.trim()}”?
      </h3>
      <div className="keys two">
        <button type="button" className="big" data-home onClick={() => onAnswer(false)}>
          Keep <small>the old name</small>
        </button>
        <button type="button" className="big" onClick={() => onAnswer(true)}>
          Rename
        </button>
      </div>
    </>
  );
}

function Calls({ name, onName, shown }: Naming): ReactNode {
  const { state } = useAmbush();
  const [asking, setAsking] = useState<{ id: string; name: string } | null>(null);
  useTypedWork(name.trim() !== '');
  const isKnown = testedAs(state, name) !== undefined;
  const rename = ({ id }: Tested): void => {
    if (send({ type: 'rename', piece: id, name })) onName('');
  };
  if (shown?.name && shown.id === asking?.id && name === asking.name) {
    const onAnswer = (isYes: boolean): void => {
      setAsking(null);
      if (isYes) rename(shown);
    };
    return <Renaming piece={shown} name={name} onAnswer={onAnswer} />;
  }
  return (
    <>
      <div className="buttons">
        <input
          aria-label="Name of the piece"
          placeholder={`Name (optional), or it is ${spareName(state)}`}
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => onName(target.value)}
        />
        {shown && name.trim() !== '' && !isKnown && (
          <button
            type="button"
            onClick={() => (shown.name ? setAsking({ id: shown.id, name }) : rename(shown))}
          >
            {shown.name ? 'Rename' : 'Name'}{' '}
            {shown === state.tested.at(-1) ? 'the last' : 'this one'}
          </button>
        )}
      </div>
      {isKnown ? (
        <button type="button" className="big" data-home onClick={() => onName('')}>
          Tested already <small>What it held is shown above. Tap to go on.</small>
        </button>
      ) : (
        <div className="keys two">
          {SIZES.map(([size, label, examples]) => (
            <button
              key={size}
              type="button"
              className="primary big"
              data-home
              onClick={() => sendAndRun({ type: 'call', size, name }) && onName('')}
            >
              {label} <small>{examples}</small>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Losses({ question }: { question: ChoiceQuestion }): ReactNode {
  return (
    <>
      <h3>Fire any volleys, then test reaction. How much of your force is lost by now?</h3>
      <div className="keys three">
        {question.options.map(({ id, text }, index) => (
          <button
            key={id}
            type="button"
            data-home
            onClick={() => answer({ by: 'pick', row: index + 1 })}
          >
            {text}
          </button>
        ))}
      </div>
    </>
  );
}

function Throw({ question: { table, modifiers } }: { question: RollQuestion }): ReactNode {
  const scores = [...scoresOf(table.die).keys()];
  const { told } = useAmbush();
  const throwLabel = useThrowLabel(waitingThrow);
  return (
    <>
      <h3>
        {table.name}: what does your {table.die} show?
        <small>{modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(', ')}</small>
      </h3>
      {scores.length > MOST_KEYS ? (
        <OwnThrow key={told} die={table.die} box={waitingThrow} onReply={answer} />
      ) : (
        <div className={scores.length > 6 ? 'keys faces five' : 'keys faces three'}>
          {scores.map((roll) => (
            <button key={roll} type="button" onClick={() => answer({ by: 'hand', roll })}>
              {roll}
            </button>
          ))}
        </div>
      )}
      <button type="button" className="primary" data-home onClick={answerAsReady}>
        {throwLabel ?? 'Roll it for me'}
      </button>
    </>
  );
}

function Between({ landing }: { landing: ReactNode }): ReactNode {
  const isRunning = useSession((session) => session.isRunning);
  const isFinished = useSession((session) => session.finished);
  if (isRunning)
    return (
      <div className="big" tabIndex={-1} data-home>
        {landing}
      </div>
    );
  const go = (): void => (isFinished ? openDialog('new') : runTo('end'));
  return (
    <button type="button" className="primary big" data-home onClick={go}>
      {isFinished ? 'New game' : 'Go on'}
      {isFinished && <small>This one is finished. Undo takes it up again.</small>}
    </button>
  );
}

export function Foot({ landing, ...naming }: Naming & { landing: ReactNode }): ReactNode {
  const question = useSession(({ asked }) => asked?.question);
  const isOpen = useSession(mayPlay);
  return (
    <fieldset className="foot" disabled={!isOpen} data-question={question?.id}>
      {question?.id === 'watch' && <Calls {...naming} />}
      {question?.kind === 'choice' && question.id === 'losses' && <Losses question={question} />}
      {question?.kind === 'roll' && <Throw question={question} />}
      {!question && <Between landing={landing} />}
    </fieldset>
  );
}
