import { type ReactNode, useState } from 'react';
import { type HouseRulesCommand, isAnswer, readNumber, type Reply } from '../../engine';
import { openDialog } from '../../store/play/dialogs';
import { command } from '../../store/play/pace';
import { useView } from '../../store/session/session';
import { Modal } from '../../controls/Modal';
import { NumberInput } from '../../controls/NumberInput';
import { Dice } from '../dice/Dice';
import { RollOrThrow } from '../dice/RollOrThrow';
import { TableRows } from '../dice/TableRows';

const MODIFIER = { least: -1000, most: 1000, whole: true };

export function RollOwnDialog(): ReactNode {
  const { state, journal, told } = useView();
  const tables = (state.scenario.ownTables ?? []).map(({ table }) => table);
  const [toldBefore] = useState(told);
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState('');
  const table = tables[chosen];
  if (!table) {
    return (
      <Modal title="Roll on your own table">
        <p>
          This game has none of your tables yet. Add one under “Your tables” in the house rules.
        </p>
        <button type="button" onClick={() => openDialog('tool house-rules')}>
          House rules
        </button>
      </Modal>
    );
  }
  const last = journal
    .slice(toldBefore, told)
    .filter(isAnswer)
    .findLast((entry) => entry.type === 'roll' && entry.table === table.id);
  const rolled = last?.type === 'roll' ? last : undefined;
  const { value, fault } = readNumber('The modifier', typed.trim() || '0', MODIFIER);
  const modifier = fault ? 0 : value;
  const roll = (reply: Reply): boolean => {
    if (fault) return false;
    const order: HouseRulesCommand = { type: 'roll-table', table: table.id, modifier, reply };
    return command(order);
  };
  return (
    <Modal title="Roll on your own table">
      <div className="buttons">
        <select
          aria-label="Which table"
          value={chosen}
          onChange={({ target }) => setChosen(target.selectedIndex)}
        >
          {tables.map(({ id, name }, index) => (
            <option key={id} value={index}>
              {name}
            </option>
          ))}
        </select>
        <label className="field">
          Modifier
          <NumberInput
            className="figure"
            placeholder="0"
            bounds={MODIFIER}
            typed={typed}
            onType={setTyped}
          />
        </label>
      </div>
      <div className="buttons">
        <RollOrThrow die={table.die} label={`Roll ${table.die}`} onReply={roll} />
        {typeof rolled?.roll === 'number' && <Dice key={told} die={table.die} roll={rolled.roll} />}
      </div>
      {fault && (
        <p className="banner bad" role="alert">
          {fault}
        </p>
      )}
      <TableRows table={table} modifier={modifier} hit={rolled?.row} />
    </Modal>
  );
}
