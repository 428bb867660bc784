import { type ReactNode, useEffect, useRef, useState } from 'react';
import { capitalised, modified } from '../../../engine';
import { answer } from '../../../store/play/pace';
import { mayPlay, useSession } from '../../../store/session/session';
import { Dice } from '../../../ui/dice/Dice';
import { type Ambush, heldBy, nameOfPiece, tell, type Tested, testedAs } from '..';
import { Foot } from './BesideFoot';
import { send, useAmbush } from './hooks';
import './beside.css';

const SURPRISES = {
  'one-volley': 'One volley',
  'two-volleys': 'Two volleys',
  'seen-first': 'Seen first',
};

const REACTIONS = {
  'press-on': 'Press on',
  'go-to-ground': 'Go to ground',
  'fall-back': 'Fall back',
  break: 'Break and run',
};

function Thrown(props: {
  die: string;
  roll: number | null;
  words: string;
  note: string;
}): ReactNode {
  return (
    <div className="thrown-line">
      {props.roll === null ? <span /> : <Dice die={props.die} roll={props.roll} />}
      <p>
        <strong>{props.words}</strong> <small>{props.note}</small>
      </p>
    </div>
  );
}

function Result({ state, piece }: { state: Ambush; piece: Tested }): ReactNode {
  const { tables } = state.scenario;
  const { id, size, roll, figures, hasCannon, surprise, reaction } = piece;
  const crew = hasCannon ? `, with a crew of ${figures}` : '';
  return (
    <section className="result" data-held={figures > 0} aria-label="Result">
      <h2>{capitalised(nameOfPiece(state, id))}</h2>
      <Thrown
        die={tables[`${size}-cover`].die}
        roll={roll}
        words={capitalised(heldBy(piece))}
        note={`in ${size} cover${crew}`}
      />
      {surprise && (
        <Thrown
          die={tables.surprise.die}
          roll={surprise.roll}
          words={SURPRISES[surprise.outcome]}
          note={surprise.outcome === 'seen-first' ? 'No free volley' : 'before you can reply'}
        />
      )}
      {reaction && (
        <Thrown
          die={tables.reaction.die}
          roll={reaction.roll}
          words={REACTIONS[reaction.outcome]}
          note={`Reaction${reaction.roll === null ? '' : `: ${modified(reaction.roll, reaction.modifier)}`}`}
        />
      )}
    </section>
  );
}

/** The die of a throw that has been made, until its effect is shown. */
function Landing(): ReactNode {
  const answered = useSession((session) => (session.isRunning ? session.answered : null));
  if (answered?.question.kind !== 'roll' || answered.answer.type !== 'roll') return null;
  const { roll } = answered.answer;
  return roll !== null && <Dice die={answered.question.table.die} roll={roll} />;
}

/** At the top, where a thumb does not land by accident. */
function Settings({ hasOwnDice }: Pick<Ambush, 'hasOwnDice'>): ReactNode {
  const isIdle = useSession(
    (session) => mayPlay(session) && session.asked?.question.id === 'watch',
  );
  return (
    <div className="buttons settings">
      <label className="tick">
        <input
          type="checkbox"
          checked={hasOwnDice}
          disabled={!isIdle}
          onChange={({ target }) => send({ type: 'own-dice', isOn: target.checked })}
        />
        I throw my own dice
      </label>
      <button type="button" disabled={!isIdle} onClick={() => answer({ by: 'pick', row: 1 })}>
        Finish
      </button>
    </div>
  );
}

/** The game beside real figures: results above, and everything for the thumb at the foot. */
export function Page(): ReactNode {
  const { state, journal, told } = useAmbush();
  const [name, setName] = useState('');
  const [open] = state.queue;
  // A tapped row holds the card only until play goes on.
  const [tap, setTap] = useState<{ id: string; told: number } | null>(null);
  const tapped = state.tested.find(({ id }) => id === tap?.id && told === tap.told);
  const known = testedAs(state, name);
  const shown = known ?? tapped ?? state.tested.at(-1);
  const isTesting = open?.step === 'test' && !tapped;
  const memory = useRef<HTMLDivElement>(null);
  useEffect(() => {
    memory.current?.scrollTo(0, 0);
  }, [shown?.id, tap, told]);
  const show = ({ id }: Tested): void => {
    if (known) setName('');
    setTap({ id, told });
  };
  const own = journal.slice(0, told).findLast((entry) => entry.type === 'own-row');
  return (
    <div className="beside">
      <Settings hasOwnDice={state.hasOwnDice} />
      <div ref={memory} className="memory" tabIndex={0} role="group" aria-label="Cover">
        <div>
          {isTesting && (
            <section className="result">
              <h2>{capitalised(open.name ?? nameOfPiece(state, open.piece))}</h2>
              <p className="empty">Is anyone there?</p>
            </section>
          )}
          {!isTesting && shown && <Result key={shown.id} state={state} piece={shown} />}
        </div>
        {!shown && !isTesting && (
          <p className="empty">
            Advance your figures. When one comes within musket range of a piece of cover, tap its
            size below.
          </p>
        )}
        {own?.turn === state.turn && <p>{tell(state, own)}</p>}
        <ol aria-label="Cover tested">
          {state.tested.toReversed().map((piece) => (
            <li key={piece.id} data-held={piece.figures > 0}>
              <button
                type="button"
                aria-current={piece === shown && !isTesting}
                onClick={() => show(piece)}
              >
                <span>
                  {capitalised(nameOfPiece(state, piece.id))} <small>{piece.size}</small>
                </span>
                <strong>
                  {heldBy(piece)}
                  {piece.surprise && `, ${SURPRISES[piece.surprise.outcome].toLowerCase()}`}
                </strong>
              </button>
            </li>
          ))}
        </ol>
      </div>
      <Foot name={name} onName={setName} shown={shown} landing={<Landing />} />
    </div>
  );
}
