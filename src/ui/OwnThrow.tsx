import { type ReactNode, useRef, useState } from 'react';
import { type Die, readThrow } from '../engine/dice';
import { messageOf } from '../engine/refusal';
import { Form } from './Form';

interface OwnThrowProps {
  die: Die;
  id?: string;
  onThrow: (roll: number) => void;
}

/** Takes what the player's own dice show, or says why they cannot show it. */
export function OwnThrow({ die, id, onThrow }: OwnThrowProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const submit = (): void => {
    try {
      onThrow(readThrow(die, typed));
      setTyped('');
    } catch (error) {
      setRefusal(messageOf(error));
      field.current?.select();
    }
  };
  return (
    <Form className="own-throw" isTyped={typed.trim() !== ''} onSubmit={submit}>
      <input
        ref={field}
        id={id}
        aria-label="Your own throw"
        placeholder="Your throw"
        inputMode="decimal"
        autoComplete="off"
        maxLength={12}
        value={typed}
        aria-invalid={refusal !== null}
        onChange={(event) => {
          setTyped(event.target.value);
          setRefusal(null);
        }}
      />
      <button type="submit">Enter</button>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </Form>
  );
}
