import type { ReactNode } from 'react';

export function ScenarioNote({ note }: { note: readonly string[] }): ReactNode {
  return (
    <div className="stack">
      {note.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
