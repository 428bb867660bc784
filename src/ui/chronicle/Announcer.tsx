import { type ReactNode, useEffect } from 'react';
import { useSpoken, useVoice } from '../../store/interface/voice';
import { narrate } from './narration';

/** The one place from which a screen reader hears the game. It outlasts every change of screen. */
export function Announcer(): ReactNode {
  const { said } = useVoice();
  useEffect(() => narrate(), []);
  return (
    <div className="unseen" role="log" aria-live="polite" aria-label="Announcements">
      {said.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** What a council shows that the question's own words leave out, for a screen reader. */
export function Spoken({ text }: { text: string }): ReactNode {
  useSpoken(text);
  return null;
}
