import { type ReactNode, useState } from 'react';
import type { Die, Reply } from '../../engine';
import { createThrowBox, throwOrRoll, typeThrow } from '../../store/interface/throw-box';
import { OwnThrow, useThrowLabel } from './OwnThrow';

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
