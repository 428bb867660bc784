import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { type Bounds, readNumber, spelt, wholeNumberIn } from '../engine';

const COUNT: Bounds = { least: 0, most: Infinity, whole: true };
const LONGEST = 20;
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
  /** Any whole number from 0, unless given. */
  bounds?: Partial<Bounds>;
};

/** A phone's keypads have no minus sign, and its plainest has no decimal mark. */
function keypadFor({ least, whole }: Bounds): InputProps['inputMode'] {
  if (least < 0) return 'text';
  return whole ? 'numeric' : 'decimal';
}

/**
 * A field that holds a number as it was typed. Not `type="number"`, from which a browser drops the
 * keys that it does not like, so that "2,5" becomes 25.
 */
export function NumberInput({
  typed,
  onType,
  bounds: given,
  onKeyDown,
  ...input
}: InputProps & { typed: string; onType: (typed: string) => void }): ReactNode {
  const bounds = { ...COUNT, ...given };
  const { least, most } = bounds;
  const { value, fault } = readNumber('', typed, bounds);
  const step = (event: KeyboardEvent<HTMLInputElement>): void => {
    onKeyDown?.(event);
    const by = STEPS[event.key];
    if (by === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onType(spelt(Math.max(least, Math.min(most, (value || 0) + by))));
  };
  return (
    <input
      role="spinbutton"
      aria-valuenow={Number.isNaN(value) ? undefined : value}
      aria-valuemin={least}
      aria-valuemax={most === Infinity ? undefined : most}
      aria-invalid={fault !== undefined && typed !== ''}
      inputMode={keypadFor(bounds)}
      autoComplete="off"
      maxLength={LONGEST}
      {...input}
      value={typed}
      onChange={({ target }) => onType(target.value)}
      onKeyDown={step}
    />
  );
}

/** For a value that is kept elsewhere: the player's own spelling, for as long as it means that value. */
export function useSpelling<Value>(
  value: Value,
  usual: string,
  read: (typed: string) => Value,
  onChange: (value: Value) => void,
): [typed: string, onType: (typed: string) => void] {
  const [own, setOwn] = useState<string | null>(null);
  const onType = (typed: string): void => {
    setOwn(typed);
    onChange(read(typed));
  };
  return [own !== null && Object.is(read(own), value) ? own : usual, onType];
}

/** A whole number that is kept elsewhere, and is NaN there while the field holds none. */
export function CountInput({
  value,
  onChange,
  ...input
}: InputProps & { value: number; onChange: (value: number) => void }): ReactNode {
  const [typed, onType] = useSpelling(value, spelt(value), wholeNumberIn, onChange);
  return <NumberInput {...input} typed={typed} onType={onType} />;
}
