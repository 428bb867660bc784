import * as Tabs from '@radix-ui/react-tabs';
import { Activity, type ReactNode, useState } from 'react';
import { changeBetween, type HouseRulesCommand, sentence } from '../../engine';
import { askIf } from '../../store/interface/typed-work';
import { closeDialog } from '../../store/play/dialogs';
import { command } from '../../store/play/pace';
import { useOpenCampaign, useView } from '../../store/session/session';
import { Form } from '../../controls/Form';
import { Modal } from '../../controls/Modal';
import { ForecastPanel } from '../forecast/ForecastPanel';
import { FigureFields } from './FigureFields';
import { GameTables } from './GameTables';
import { OwnTables } from './OwnTables';

const PAGES = ['Tables', 'Options', 'Your tables'];

export function HouseRulesDialog(): ReactNode {
  const { game } = useOpenCampaign();
  const { scenario } = useView().state;
  const ruleSetSpec = game.ruleSetSpecOf(scenario);
  const present = ruleSetSpec.rulesIn(scenario);
  const [rules, setRules] = useState(present);
  const [page, setPage] = useState('Tables');
  const [pasted, setPasted] = useState('');
  const fault = ruleSetSpec.faultIn(rules);
  const isChanged = changeBetween(present, rules) !== null;
  const isFit = isChanged && fault === undefined;
  const change: HouseRulesCommand = { type: 'house-rules', rules };
  const edited = { ruleSetSpec, rules, onChange: setRules };
  const keep = (): void => {
    if (command(change)) closeDialog();
  };
  return (
    <Modal title="House rules" size="wide">
      <Tabs.Root value={page} onValueChange={setPage} className="stack house-rules">
        <div className="page-tabs">
          <Tabs.List aria-label="House rules">
            {(game.forecasting ? [...PAGES, 'Compare'] : PAGES).map((name) => (
              <Tabs.Trigger key={name} value={name.replace(' ', '-')}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        <Tabs.Content value="Tables" tabIndex={-1}>
          <GameTables {...edited} />
        </Tabs.Content>
        <Tabs.Content value="Options" tabIndex={-1}>
          <FigureFields {...edited} />
        </Tabs.Content>
        {/* Hidden, it keeps its notes and the tables on offer, but takes no dropped file. */}
        <Tabs.Content value="Your-tables" tabIndex={-1} forceMount hidden={page !== 'Your-tables'}>
          <Activity mode={page === 'Your-tables' ? 'visible' : 'hidden'}>
            <OwnTables {...edited} pasted={pasted} onPaste={setPasted} />
          </Activity>
        </Tabs.Content>
        {/* A comparison runs on, and its figures stay, while the player looks at another page. */}
        <Tabs.Content value="Compare" tabIndex={-1} forceMount hidden={page !== 'Compare'}>
          <div className="stack">
            <p>
              Plays the present rules and your changes a thousand times each, on the same seeds,
              before you keep anything.
            </p>
            {!isFit && (
              <p className="empty">
                {fault === undefined
                  ? 'Make a change first.'
                  : `Mend your change first. ${sentence(fault)}`}
              </p>
            )}
            <div className="stack comparison" hidden={!isFit}>
              <ForecastPanel change={change} />
            </div>
          </div>
        </Tabs.Content>
      </Tabs.Root>
      <Form
        className="buttons keep-changes"
        isTyped={isChanged || pasted.trim() !== ''}
        onSubmit={() => askIf(pasted.trim() !== '', keep)}
      >
        <button type="submit" className="primary" disabled={!isFit}>
          Keep the changes
        </button>
        <p className="small-print" role="status">
          {fault === undefined ? 'They travel with this game, and can be undone.' : sentence(fault)}
        </p>
      </Form>
    </Modal>
  );
}
