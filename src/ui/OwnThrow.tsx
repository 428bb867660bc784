import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Reply } from '../engine/answers';
import type { Die } from '../engine/dice';
import {
  createThrowBox,
  type ThrowBox,
  throwIn,
  throwOrRoll,
  typeThrow,
  waitingThrow,
} from '../store/throw-box';
import { Form } from './Form';

export const THROW_FIELD = 'own-throw';

interface OwnThrowProps {
  die: Die;
  box: ThrowBox;
  onReply: (reply: Reply) => void;
}

/** What the red button says in place of its usual words, while a throw is typed. */
export function useThrowLabel(box: ThrowBox): string | undefined {
  return useStore(box, ({ typed }) => (typed.trim() === '' ? undefined : 'Use my throw'));
}

/** Takes what the player's own dice show, or says why they cannot show it. */
export function OwnThrow({ die, box, onReply }: OwnThrowProps): ReactNode {
  const { typed, refusal } = useStore(box);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const unsubscribe = box.subscribe((now) => {
      if (now.refusal === null) return;
      field.current?.focus();
      field.current?.select();
    });
    // A throw that is out of sight must answer nothing.
    return () => {
      unsubscribe();
      typeThrow(box, '');
    };
  }, [box]);
  const submit = (): void => {
    const reply = throwIn(box, die);
    if (reply) onReply(reply);
  };
  return (
    <Form className="own-throw" isTyped={typed.trim() !== ''} onSubmit={submit}>
      <input
        ref={field}
        id={box === waitingThrow ? THROW_FIELD : undefined}
        aria-label="Your own throw"
        placeholder="Your throw"
        inputMode="decimal"
        autoComplete="off"
        maxLength={12}
        value={typed}
        aria-invalid={refusal !== null}
        onChange={({ target }) => typeThrow(box, target.value)}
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

interface RollOrThrowProps {
  die: Die;
  label: string;
  isReady?: boolean;
  /** Says whether the reply was taken. If not, a typed throw stays in the box. */
  onReply: (reply: Reply) => boolean;
}

/** A dialog's own red button, and the box beside it. */
export function RollOrThrow({ die, label, isReady = true, onReply }: RollOrThrowProps): ReactNode {
  const [box] = useState(createThrowBox);
  const throwLabel = useThrowLabel(box);
  const give = (reply: Reply | undefined): void => {
    if (reply && onReply(reply)) typeThrow(box, '');
  };
  return (
    <>
      <button
        type="button"
        className="primary roll"
        aria-disabled={!isReady}
        onClick={() => give(throwOrRoll(box, die))}
      >
        {throwLabel ?? label}
      </button>
      <OwnThrow die={die} box={box} onReply={give} />
    </>
  );
}
