import type { ReactNode } from 'react';
import { select, useFocus } from '../../../store/interface/focus';
import { useSpoken } from '../../../store/interface/voice';
import { openDialog } from '../../../store/play/dialogs';
import { useSession } from '../../../store/session/session';
import {
  armiesOf,
  doingOf,
  nameOf,
  neighboursOf,
  shortName,
  siteOf,
  situationOf,
  warBy,
  warsOf,
} from '..';
import { ArmyOrders } from './ArmyOrders';
import { send, useWorld } from './hooks';
import { ArmyPicture } from './layout';
import { Standings } from './Standings';

/** With more armies than this, each has a line, and only the chosen one has buttons. */
const FEW = 3;

export function Council(): ReactNode {
  const state = useWorld();
  const urged = useSession(({ asked }) => asked?.question.about);
  const { player } = state.scenario;
  const wars = warsOf(state, player);
  const armies = armiesOf(state, player);
  const selected = useFocus((focus) => focus.selected);
  const chosen = armies.find(({ id }) => id === selected) ?? armies[0];
  const situation = wars.flatMap((war) => situationOf(state, war));
  useSpoken(situation.join(' '));
  if (urged) return <Standings countries={[urged]} />;
  return (
    <div className="wars-council">
      {wars.length > 0 ? (
        <div className="wars-situation">
          {situation.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      ) : (
        <Standings countries={neighboursOf(state, player)} />
      )}
      <ul aria-label="Your armies">
        {armies.map((army) => (
          <li key={army.id} className="wars-army">
            <span className="symbol">
              <ArmyPicture state={state} army={army} />
            </span>
            <p>
              <button
                type="button"
                className="link"
                onClick={() => select(army.id, siteOf(state, army.town).square)}
              >
                {shortName(state, army.id)}
              </button>
              , at {nameOf(state, army.town)},{' '}
              {army.order.kind === 'hold' && army.order.cause !== 'player'
                ? 'waits for you or the tables'
                : doingOf(state, army)}
              .
            </p>
            {armies.length <= FEW || army === chosen ? (
              <ArmyOrders army={army} />
            ) : (
              <button
                type="button"
                aria-label={`Give orders to the ${shortName(state, army.id)}`}
                onClick={() => useFocus.setState({ selected: army.id })}
              >
                Orders…
              </button>
            )}
          </li>
        ))}
      </ul>
      <div className="buttons small-print">
        <button type="button" className="link" onClick={() => openDialog('tool diplomacy')}>
          Diplomacy…
        </button>
        {warBy(state, player) && (
          <button type="button" className="link" onClick={() => send({ type: 'call-off' })}>
            Call off the invasion
          </button>
        )}
        <Delegation />
      </div>
    </div>
  );
}

export function Delegation(): ReactNode {
  const { isDelegated } = useWorld();
  return (
    <button
      type="button"
      className="link"
      onClick={() => send({ type: 'delegate', isDelegated: !isDelegated })}
    >
      {isDelegated ? 'Take command again' : 'Leave everything to the tables'}
    </button>
  );
}
