import { type ReactNode, useRef, useState } from 'react';
import { askIf, countTypedWork } from '../../../../store/typed-work';
import { Form } from '../../../../ui/Form';

interface EditFormProps {
  verb: string;
  /** Given a reader of the form's fields by name. */
  onSubmit: (field: (name: string) => string) => void;
  children: ReactNode;
}

/** One edit: its fields, and the button that makes it. */
export function EditForm({ verb, onSubmit, children }: EditFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [isTyped, setTyped] = useState(false);
  const look = (): void => {
    const fields = form.current?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [];
    setTyped([...fields].some(({ value, defaultValue }) => value !== defaultValue));
  };
  // Making one edit closes the dialog, and its other forms with it.
  const wouldLoseOthers = (): boolean => countTypedWork('dialog') > Number(isTyped);
  const field = (name: string): string => {
    const value = new FormData(form.current ?? undefined).get(name);
    return typeof value === 'string' ? value : '';
  };
  return (
    <Form
      ref={form}
      className="buttons"
      aria-label={verb}
      noValidate
      isTyped={isTyped}
      onChange={look}
      onSubmit={() => askIf(wouldLoseOthers(), () => onSubmit(field))}
    >
      {children}
      <button type="submit">{verb}</button>
    </Form>
  );
}

export function MenField({ label, men }: { label: string; men: number }): ReactNode {
  return (
    <label className="field">
      {label}
      <input key={men} name="men" type="number" min={0} defaultValue={men} className="figure" />
    </label>
  );
}

/** A blank is no number, where `Number` would make it 0. */
export function menIn(typed: string): number {
  return typed.trim() === '' ? NaN : Number(typed);
}
