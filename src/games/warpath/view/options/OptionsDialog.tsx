import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../../engine/answers';
import { useFocus } from '../../../../store/focus';
import { command } from '../../../../store/pace';
import { Modal } from '../../../../ui/Modal';
import { RollOrThrow } from '../../../../ui/RollOrThrow';
import { DEEDS_WITH_A_PLACE } from '../../parts/options';
import type { CampaignCommand } from '../../rules/commands';
import { placeById } from '../../rules/lookup';
import { useCampaign } from '../hooks';
import { listOf, markDraftSafe, useDraft, weigh } from './draft';
import { ListShelf } from './ListShelf';
import { OptionRows } from './OptionRows';
import './options.css';
import { Outcome, type Played } from './Outcome';
import { ForcePicker, forcesToOrder, PlacePicker } from './Pickers';

export function OptionsDialog(): ReactNode {
  const { state, told } = useCampaign();
  const selected = useFocus((focus) => focus.selected);
  const forces = forcesToOrder(state);
  const [forceId, setForce] = useState(() =>
    forces.some(({ id }) => id === selected) ? selected : (state.seat?.with ?? null),
  );
  const [place, setPlace] = useState(placeById(state, selected)?.id ?? null);
  const [played, setPlayed] = useState<Played>();
  const [refusal, setRefusal] = useState<string>();
  const force = forces.find(({ id }) => id === forceId)?.id ?? null;

  const draft = useDraft();
  const list = listOf(draft);
  const { table, fault } = weigh(draft);
  const deeds = list.options.filter(({ weight }) => weight > 0).map(({ deed }) => deed);
  const needsForce = deeds.some((deed) => deed !== 'none');
  const needsPlace = deeds.some((deed) => DEEDS_WITH_A_PLACE.includes(deed));

  const whatIsLacking = (): string | undefined => {
    if (needsForce && force === null) {
      return forces.length > 0
        ? 'Choose the force that takes the order.'
        : 'No force is in the field to take an order. Set each option to “No order”.';
    }
    return needsPlace && place === null ? 'Choose the place that the orders speak of.' : undefined;
  };
  const play = (reply: Reply): boolean => {
    if (!table) return false;
    const lacking = whatIsLacking();
    setRefusal(lacking);
    if (lacking !== undefined) return false;
    const order: CampaignCommand = {
      type: 'options',
      list,
      force: needsForce ? force : null,
      place: needsPlace ? place : null,
      reply,
    };
    if (!command(order)) return false;
    markDraftSafe();
    setPlayed({ table, since: told });
    return true;
  };

  return (
    <Modal title="Play the options" size={played ? 'narrow' : 'wide'}>
      {played ? (
        <Outcome {...played} onBack={() => setPlayed(undefined)} />
      ) : (
        <div className="option-editor" onChange={() => setRefusal(undefined)}>
          <p>List what might be done, weigh each choice, and let the dice decide.</p>
          <ListShelf list={list} fault={fault} />
          <OptionRows table={table} />
          {needsForce && (
            <div className="option-pickers">
              <ForcePicker chosen={force} onChoose={setForce} />
              {needsPlace && <PlacePicker chosen={place} onChoose={setPlace} />}
            </div>
          )}
          <Throw isReady={table !== undefined} onThrow={play}>
            {fault ?? refusal}
          </Throw>
        </div>
      )}
    </Modal>
  );
}

interface ThrowProps {
  isReady: boolean;
  onThrow: (reply: Reply) => boolean;
  /** Why there can be no roll, if there cannot. */
  children: string | undefined;
}

function Throw({ isReady, onThrow, children }: ThrowProps): ReactNode {
  return (
    <div className="buttons option-throw">
      {children !== undefined && (
        <p className="option-fault" role="alert">
          {children}
        </p>
      )}
      <RollOrThrow die="d100" label="Roll d100" isReady={isReady} onReply={onThrow} />
    </div>
  );
}
