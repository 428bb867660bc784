import { type ReactNode, useEffect, useMemo } from 'react';
import { Tick } from '../../../controls/Tick';
import { counted } from '../../../engine';
import { coverAt } from '../../../skirmish';
import { seek, useFocus } from '../../../store/interface/focus';
import { answer } from '../../../store/play/pace';
import { mayPlay, useSession } from '../../../store/session/session';
import { squareNearest } from '../../../terrain';
import {
  allowanceOf,
  type Ambush,
  bladesOf,
  BUTTONS,
  foeOf,
  FORMATIONS,
  goalsFor,
  musketsOf,
  musketsOn,
  nameOfGroup,
  nameOfMan,
  type Order,
  ordersOpen,
  piecesAhead,
  standing,
} from '..';
import { putDown, send, sendAndRun, useAmbush, useCommanding } from './hooks';
import './ambush.css';

/** What an order would come to, so far as the player could work it out with a ruler. */
function prospectOf(state: Ambush, order: Order): string {
  const men = standing(state);
  const goals = goalsFor(state, order);
  const pieces = piecesAhead(state, goals).length;
  const risk = pieces === 0 ? '' : `; ${counted(pieces, 'piece')} to test`;
  const foe = foeOf(state);
  switch (order) {
    case 'advance':
      return `${Number(allowanceOf(state).toFixed(1))}″ ${state.hasOwnDice ? 'straight on' : 'now, and on until someone is found'}${risk}`;
    case 'fire':
      return `${musketsOf(state)} of ${men.length} have a shot${state.isUnderWay && !state.hasOwnDice ? ', and march on once it is clear' : ''}${risk}`;
    case 'cover': {
      const { field } = state.scenario;
      const safe = men.filter((man) => coverAt(field, goals.get(man) ?? man.at));
      return `${safe.length} of ${men.length} find shelter${risk}`;
    }
    case 'close': {
      const blades = bladesOf(state);
      const who = blades === 0 ? 'Too far: nobody reaches' : `${blades} of ${men.length} reach`;
      return `${who} ${foe && nameOfGroup(state, foe.id)}${risk}`;
    }
    default:
      return state.groups.length > 0 ? 'Nobody has a shot' : 'Nobody else moves';
  }
}

export function LeaveAlone(): ReactNode {
  const { isLeftAlone, result } = useAmbush().state;
  const isOpen = useSession(mayPlay) && result === null;
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={isLeftAlone}
        disabled={!isOpen}
        onChange={({ target }) => sendAndRun({ type: 'leave-alone', isOn: target.checked })}
      />
      Let the party lead itself
    </label>
  );
}

export function OwnDice(): ReactNode {
  const { hasOwnDice } = useAmbush().state;
  return (
    <Tick isOn={hasOwnDice} onChange={(isOn) => send({ type: 'own-dice', isOn })}>
      Stop for every move and test
    </Tick>
  );
}

/** Each order keeps its place from stop to stop. To fire and to stand fast are never both open. */
const PLACES: [Order, ...Order[]][] = [['advance'], ['fire', 'hold'], ['cover'], ['close']];

function whyClosed(state: Ambush, order: Order): string {
  if (order === 'close' && !foeOf(state)) return 'No enemy in sight';
  if (state.isPinned) return 'They have gone to ground';
  return allowanceOf(state) < 0.1 ? 'No move is left' : 'No shelter within a move';
}

function Orders(): ReactNode {
  const { state } = useAmbush();
  const isCommanding = useCommanding();
  const orders = useMemo(() => {
    const open = ordersOpen(state);
    return PLACES.map((place) => {
      const order = place.find((one) => open.includes(one)) ?? place[0];
      const row = open.indexOf(order) + 1;
      return { order, row, words: row > 0 ? prospectOf(state, order) : whyClosed(state, order) };
    });
  }, [state]);
  return (
    <ul className="rows" aria-label="Orders">
      {orders.map(({ order, row, words }, place) => (
        <li key={place}>
          <button
            type="button"
            className="row"
            disabled={row === 0 || !isCommanding}
            onClick={() => answer({ by: 'pick', row })}
          >
            <span className="band">{BUTTONS[order]}</span> <span>{words}.</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Men who have gone to ground can choose only whom to fire on. */
function Targets(): ReactNode {
  useEffect(() => () => seek(null), []);
  const { state } = useAmbush();
  const isCommanding = useCommanding();
  return (
    <>
      <ul className="rows" aria-label="Targets">
        {state.groups.map(({ id, at }) => {
          const show = (): void => seek(squareNearest(state.scenario.field, at));
          const muskets = musketsOn(state, id);
          return (
            <li key={id}>
              <button
                type="button"
                className="row"
                disabled={muskets === 0 || !isCommanding}
                onPointerEnter={show}
                onFocus={show}
                onClick={() =>
                  send({ type: 'target', group: id }) && answer({ by: 'pick', row: 1 })
                }
              >
                <span className="band">Fire on</span>{' '}
                <span>
                  {nameOfGroup(state, id)}: {muskets || 'none'} of {standing(state).length} have a
                  shot.
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <p className="aside">A man with no shot at it fires on the nearest.</p>
    </>
  );
}

export function Council(): ReactNode {
  const { state } = useAmbush();
  const selected = useFocus((focus) => focus.selected);
  const chosen = standing(state).find(({ id }) => id === selected);
  return (
    <div className={state.groups.length > 0 ? 'ambush-orders engaged' : 'ambush-orders'}>
      {state.isPinned && musketsOf(state) > 0 ? <Targets /> : <Orders />}
      {allowanceOf(state) >= 0.1 && (
        <p className="small-print">
          {chosen ? (
            <>
              Pick a spot on the table for {nameOfMan(state, chosen.id)}, or{' '}
              <button type="button" className="link" onClick={putDown}>
                go back to the whole party
              </button>
              .
            </>
          ) : (
            'Or pick a spot to march to, or drag a man ahead.'
          )}
        </p>
      )}
      <div className="buttons">
        <span className="toggle" role="group" aria-label="Formation">
          {FORMATIONS.map((formation) => (
            <button
              key={formation}
              type="button"
              aria-pressed={state.formation === formation}
              onClick={() => send({ type: 'formation', formation })}
            >
              In {formation}
            </button>
          ))}
        </span>
        <LeaveAlone />
      </div>
    </div>
  );
}
