import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Die, Reply } from '../../engine';
import { type ThrowBox, throwIn, typeThrow, waitingThrow } from '../../store/interface/throw-box';
import { Form } from '../../controls/Form';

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
