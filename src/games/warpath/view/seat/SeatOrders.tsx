import { type ReactNode, useState } from 'react';
import { useMayCommand } from '../../../../store/session/session';
import {
  type Body,
  directiveIn,
  type EntryOf,
  faultInDeed,
  GHQ,
  isPlace,
  isUnderCommand,
  tell,
  when,
} from '../..';
import { send, useCampaign } from '../shared/hooks';
import { OrderButtons } from '../shared/OrderButtons';

/** The player's orders to one force or place: at once if the seat is with it, else by courier. */
export function SeatOrders({ body }: { body: Body }): ReactNode {
  const { state, names, journal, told } = useCampaign();
  const isOpen = useMayCommand();
  const [goesAlong, setGoesAlong] = useState(true);
  const { seat } = state;
  if (!seat || !isOpen || !isUnderCommand(state.seat, body)) return null;
  const isWith = body.id === seat.with;
  const isCrown = seat.side === 'crown';
  const lastSentTo = (to: string): EntryOf<'dispatched'> | undefined =>
    journal
      .slice(0, told)
      .filter((entry) => entry.type === 'dispatched')
      .findLast((entry) => entry.to === to && (entry.orders !== null || to === GHQ));
  const [sent, asked] = [isWith ? undefined : lastSentTo(body.id), lastSentTo(GHQ)];
  const how = isWith
    ? 'Orders take effect at once'
    : `Orders go by ${names.labels[isCrown ? 'courier' : 'runner']}`;
  return (
    <div className="orders" role="group" aria-label="Your orders">
      <p className="small-print">
        {how}
        {isPlace(body) ? `. Half its men, ${Math.floor(body.strength / 2)}, would go.` : '.'}
        {sent?.orders &&
          ` You sent some ${when(state.turn, sent.turn)}, to ${directiveIn(names, sent.orders)}.`}
        {isWith && asked && ` You asked ${names.labels.ghq} ${when(state.turn, asked.turn)}.`}
      </p>
      <div className="buttons">
        <OrderButtons
          body={body}
          faultIn={(deed) => (isWith ? faultInDeed(state, body, deed) : undefined)}
          give={(directive) => send({ type: 'order', to: body.id, directive, goesAlong })}
        />
        {isWith && isCrown && (
          <button
            type="button"
            disabled={asked?.turn === state.turn}
            onClick={() => send({ type: 'ask-ghq' })}
          >
            Ask {names.labels.ghq}
          </button>
        )}
        {isWith && isCrown && isPlace(body) && (
          <label className="tick">
            <input
              type="checkbox"
              checked={goesAlong}
              onChange={({ target }) => setGoesAlong(target.checked)}
            />
            Go with the sortie
          </label>
        )}
      </div>
    </div>
  );
}

/** What the player has heard or done since the last council, where the chronicle is out of sight. */
export function Latest(): ReactNode {
  const { journal, told, names } = useCampaign();
  const since =
    journal.slice(0, told).findLastIndex(({ type, unseen }) => type === 'choice' && !unseen) + 1;
  const lines = journal.slice(since, told).flatMap((entry) => tell(names, entry) ?? []);
  return (
    <ul className="latest" aria-label="Latest">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
