import { type ReactNode, useState } from 'react';
import { sentence } from '../../../../engine/phrases';
import { mayPlay, useTable } from '../../../../store/table';
import { once } from '../../../../ui/once';
import type { Body } from '../../pieces';
import { bodyById, isPlace } from '../../rules/lookup';
import { isUnderHisCommand } from '../../rules/seat-orders';
import { deedOf } from '../../words/orders';
import { useCampaign } from '../campaign';
import { send } from '../order';
import { OrderButtons } from '../OrderButtons';
import { Picker } from '../Picker';
import { standingBodies } from '../targets';

/** The player's orders to one force or place: at once if he is with it, else by courier. */
export function SeatOrders({ body }: { body: Body }): ReactNode {
  const { state, names } = useCampaign();
  const isOpen = useTable((table) => mayPlay(table) && !table.finished);
  const [goesAlong, setGoesAlong] = useState(true);
  const { seat } = state;
  if (!seat || !isOpen || !isUnderHisCommand(state, body)) return null;
  const isWith = body.id === seat.with;
  const isCrown = seat.side === 'crown';
  const how = isWith
    ? 'Orders take effect at once'
    : `Orders go by ${names.labels[isCrown ? 'courier' : 'runner']}`;
  return (
    <div className="orders" role="group" aria-label="Your orders">
      <p className="small-print">
        {how}
        {isPlace(body) ? `. Half its men, ${Math.floor(body.strength / 2)}, would go.` : '.'}
      </p>
      <div className="buttons">
        <OrderButtons
          body={body}
          give={(directive) => send({ type: 'order', to: body.id, directive, goesAlong })}
        />
        {isWith && isCrown && (
          <button type="button" onClick={once(() => send({ type: 'ask-ghq' }))}>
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

/** On the tray while play has stopped for him. */
export function Council(): ReactNode {
  const { state, names } = useCampaign();
  const [picked, setPicked] = useState<string | null>(null);
  const own = bodyById(state, state.seat?.with ?? null);
  const commanded = standingBodies(names).filter((body) => isUnderHisCommand(state, body));
  const body = commanded.find(({ id }) => id === picked) ?? own;
  if (!own || !body) return null;
  return (
    <div className="council">
      <Picker
        key={own.id}
        label="Orders for"
        name="to"
        among={commanded}
        first={body.id}
        onPick={setPicked}
      />
      {!isPlace(body) && <p>{sentence(deedOf(names, body.order, body.id))}</p>}
      <SeatOrders body={body} />
    </div>
  );
}
