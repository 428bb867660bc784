import { type ReactNode, useRef, useState } from 'react';
import { attempt } from '../../store/interface/notices';

interface ActionProps {
  label: string;
  /** What to tell the player, ahead of the cause, if it fails. */
  failure: string;
  work: () => Promise<unknown> | void;
  className?: string;
}

/** For work that takes a while. An impatient press does not start it again. */
export function ActionButton({ label, failure, work, className }: ActionProps): ReactNode {
  const isWorking = useRef(false);
  const press = async (): Promise<void> => {
    if (isWorking.current) return;
    isWorking.current = true;
    await attempt(failure, work);
    isWorking.current = false;
  };
  return (
    <button type="button" className={className} onClick={() => void press()}>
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
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? `${action.label} for good?` : action.label}
    </button>
  );
}
