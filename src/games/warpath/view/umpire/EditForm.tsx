import { type ReactNode, useRef, useState } from 'react';
import { showRefusal } from '../../../../store/interface/notices';
import { askIf, countTypedWork } from '../../../../store/interface/typed-work';
import { Form } from '../../../../controls/Form';

interface EditFormProps {
  verb: string;
  /** Given a reader of the form's fields by name. */
  onSubmit: (field: (name: string) => string) => void;
  /** Whether a field that holds its own text has been changed. */
  isChanged?: boolean;
  /** Why the edit cannot be made as its fields stand. */
  fault?: string;
  children: ReactNode;
}

/** One edit: its fields, and the button that makes it. */
export function EditForm({
  verb,
  onSubmit,
  isChanged = false,
  fault,
  children,
}: EditFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [hasText, setHasText] = useState(false);
  const isTyped = hasText || isChanged;
  const look = (): void => {
    const fields = form.current?.querySelectorAll('textarea') ?? [];
    setHasText([...fields].some(({ value }) => value !== ''));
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
      isTyped={isTyped}
      onChange={look}
      onSubmit={() =>
        fault === undefined ? askIf(wouldLoseOthers(), () => onSubmit(field)) : showRefusal(fault)
      }
    >
      {children}
      <button type="submit">{verb}</button>
    </Form>
  );
}
