import { type ReactNode, useState } from 'react';
import { Modal } from '../../../../controls/Modal';
import type { Reply } from '../../../../engine';
import { useFocus } from '../../../../store/interface/focus';
import { command } from '../../../../store/play/pace';
import { RollOrThrow } from '../../../../ui/dice/RollOrThrow';
import { type CampaignCommand, DEEDS_WITH_A_PLACE, placeById } from '../..';
import { useCampaign } from '../shared/hooks';
import { KeptLists } from './KeptLists';
import { listOf, markFormSafe, useListForm, weigh } from './list-form';
import { OptionRows } from './OptionRows';
import { Outcome, type Played } from './Outcome';
import { ForcePicker, forcesToOrder, PlacePicker } from './Pickers';
import './options.css';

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

  const form = useListForm();
  const list = listOf(form);
  const { table, fault } = weigh(form);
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
    markFormSafe();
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
          <KeptLists list={list} fault={fault} />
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
