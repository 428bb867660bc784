import { type ReactNode, useState } from 'react';
import { attempt } from '../store/library';
import { once } from '../ui/once';

interface ActionProps {
  label: string;
  /** What to tell the player, ahead of the cause, if it fails. */
  failure: string;
  work: () => Promise<unknown> | void;
  className?: string;
}

export function ActionButton({ label, failure, work, className }: ActionProps): ReactNode {
  return (
    <button type="button" className={className} onClick={once(() => void attempt(failure, work))}>
      {label}
    </button>
  );
}

/** For what cannot be taken back: it asks again first. */
export function ConfirmButton(action: ActionProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const press = (): void => {
    if (isAsking) void attempt(action.failure, action.work);
    setAsking(!isAsking);
  };
  return (
    <button
      type="button"
      className={isAsking ? 'primary' : undefined}
      onClick={once(press)}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? `${action.label} for good?` : action.label}
    </button>
  );
}
