import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Icon, IconButton } from '../../../../controls/Icon';
import { NumberInput } from '../../../../controls/NumberInput';
import { bandText, type Row, type Table } from '../../../../engine';
import { OPTION_DEEDS, type OptionDeed } from '../..';
import { blankOption, type OptionFields, readWeight, useListForm, WEIGHT } from './list-form';

const MOST_OPTIONS = 100;

export function OptionRows({ table }: { table: Table | undefined }): ReactNode {
  const options = useListForm((form) => form.options);
  const rows = useRef<HTMLOListElement>(null);
  // Adding or removing a row must not leave the keyboard nowhere.
  const rearrange = (changed: OptionFields[], focused: number): void => {
    flushSync(() => useListForm.setState({ options: changed }));
    rows.current?.children[Math.min(focused, changed.length - 1)]?.querySelector('input')?.focus();
  };
  return (
    <div className="option-rows">
      <div className="option-heads small-print" aria-hidden="true">
        <span>What might be done</span>
        <span>Order, if it comes up</span>
        <span>Weight</span>
        <span>Chance, and d100</span>
      </div>
      <ol ref={rows} aria-label="Options">
        {options.map((option, index) => (
          <OptionRow
            key={option.key}
            option={option}
            number={index + 1}
            row={table?.rows.find(({ outcome }) => outcome === String(index))}
            mayGo={options.length > 2}
            onChange={(change) =>
              useListForm.setState({ options: options.with(index, { ...option, ...change }) })
            }
            onRemove={() => rearrange(options.toSpliced(index, 1), index)}
          />
        ))}
      </ol>
      <div className="buttons">
        <button
          type="button"
          disabled={options.length >= MOST_OPTIONS}
          onClick={() => rearrange([...options, blankOption()], options.length)}
        >
          <Icon name="plus" /> Add an option
        </button>
        <p className="small-print">Weigh them as you like: the chances are brought to 100.</p>
      </div>
    </div>
  );
}

interface OptionRowProps {
  option: OptionFields;
  number: number;
  row: Row | undefined;
  mayGo: boolean;
  onChange: (change: Partial<OptionFields>) => void;
  onRemove: () => void;
}

function OptionRow({ option, number, row, mayGo, onChange, onRemove }: OptionRowProps): ReactNode {
  const share = row ? row.to - row.from + 1 : 0;
  return (
    <li>
      <input
        className="option-text"
        aria-label={`Option ${number}`}
        placeholder={`Option ${number}`}
        autoComplete="off"
        maxLength={2000}
        value={option.text}
        onChange={(event) => onChange({ text: event.target.value })}
      />
      <select
        aria-label={`Order for option ${number}`}
        value={option.deed}
        onChange={(event) => onChange({ deed: event.target.value as OptionDeed })}
      >
        {Object.entries(OPTION_DEEDS).map(([deed, words]) => (
          <option key={deed} value={deed}>
            {words}
          </option>
        ))}
      </select>
      <label className="option-weight">
        <span className="small-print">Weight</span>
        <NumberInput
          aria-label={`Weight of option ${number}`}
          aria-invalid={readWeight(option.weight).fault !== undefined}
          bounds={WEIGHT}
          typed={option.weight}
          onType={(weight) => onChange({ weight })}
        />
      </label>
      <p className="option-share" style={{ backgroundSize: `${share}% 100%` }}>
        <span>{share}%</span> <strong>{row ? bandText(row) : '—'}</strong>
      </p>
      <IconButton
        icon="close"
        label={`Remove option ${number}`}
        disabled={!mayGo}
        onClick={onRemove}
      />
    </li>
  );
}
