import type { ReactNode } from 'react';

interface EditFormProps {
  verb: string;
  /** Given a reader of the form's fields by name. */
  onSubmit: (field: (name: string) => string) => void;
  children: ReactNode;
}

/** One edit: its fields, and the button that makes it. */
export function EditForm({ verb, onSubmit, children }: EditFormProps): ReactNode {
  return (
    <form
      className="buttons"
      aria-label={verb}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = fields.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      {children}
      <button type="submit">{verb}</button>
    </form>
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
