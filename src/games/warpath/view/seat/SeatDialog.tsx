import { type ReactNode, useState } from 'react';
import { Form } from '../../../../controls/Form';
import { Modal } from '../../../../controls/Modal';
import { capitalised } from '../../../../engine';
import { closeDialog } from '../../../../store/play/dialogs';
import { runTo } from '../../../../store/play/pace';
import { standing } from '../..';
import { send, useCampaign } from '../shared/hooks';

const UMPIRE = 'the umpire';
const COMMANDER = 'the area commander';

export function SeatDialog(): ReactNode {
  const { state, names } = useCampaign();
  const { seat } = state;
  const { labels } = names;
  const present = seat ? (seat.nation ?? COMMANDER) : UMPIRE;
  const [chosen, setChosen] = useState(present);
  const [fog, setFog] = useState(seat?.fog ?? true);

  const sit = (): boolean => {
    if (chosen === present) return !seat || fog === seat.fog || send({ type: 'fog', fog });
    if (chosen === UMPIRE) return send({ type: 'leave-seat' });
    const isSeated = send({ type: 'take-seat', nation: chosen === COMMANDER ? null : chosen, fog });
    if (isSeated) runTo('end', { answersFirst: false });
    return isSeated;
  };
  const option = (value: string, title: string, note?: string): ReactNode => (
    <label key={value} className="tick seat">
      <input
        type="radio"
        name="seat"
        checked={chosen === value}
        onChange={() => setChosen(value)}
      />
      <span>
        <strong>{capitalised(title)}</strong> {note}
      </span>
    </label>
  );
  return (
    <Modal title="Your seat">
      <Form
        isTyped={false}
        className="stack"
        onSubmit={() => {
          if (sit()) closeDialog();
        }}
      >
        {option(
          UMPIRE,
          UMPIRE,
          'sees everything and rolls for everyone. This is the printed game.',
        )}
        {option(
          COMMANDER,
          COMMANDER,
          `travels with one force, and commands the rest by ${labels.courier}. They still roll when other news reaches them.`,
        )}
        <p>
          Or lead one {labels.nation}. You choose its raids and what its {labels.warParty} does
          after each, while the rest roll.
        </p>
        <div className="columns">
          {standing(state, 'village').map(({ id }) => option(id, names.ofPeople(id)))}
        </div>
        <label className="tick seat">
          <input
            type="checkbox"
            checked={fog && chosen !== UMPIRE}
            disabled={chosen === UMPIRE}
            onChange={({ target }) => setFog(target.checked)}
          />
          <span>
            <strong>Fog of war.</strong> The map shows only what you have seen or been told. You can
            lift it here at any time.
          </span>
        </label>
        <div className="buttons">
          <button type="submit" className="primary">
            Take this seat
          </button>
        </div>
      </Form>
    </Modal>
  );
}
