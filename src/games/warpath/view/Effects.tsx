import { type ReactNode, use } from 'react';
import { Pin } from '../../../map/pieces/Pin';
import { OtherView, useSession } from '../../../store/session/session';
import type { Grid } from '../../../terrain';
import { type CampaignEntry, COLOURS } from '..';

const { ink, paper } = COLOURS;

const PICTURES = {
  fight: (
    <>
      <path
        d="M20 0l4 9 9-4-2 10 9 5-9 4 2 11-9-5-4 10-4-10-10 5 3-11-9-4 9-5-3-10 10 4z"
        fill="#ffe7a3"
        stroke={COLOURS.flame}
      />
      <path d="M10 10l18 18M30 10L12 28M22 28l6-6M12 22l6 6" strokeWidth="2.2" />
    </>
  ),
  burning: (
    <>
      <path
        d="M20 1c1 8 7 8 7 15 2-1 3-3 3-6 7 11 3 21-10 21S4 21 11 11c0 3 1 5 3 5-1-6 4-9 6-15"
        fill={COLOURS.flame}
      />
      <path d="M20 15c1 5 6 6 5 11-1 5-10 5-10 0 0-4 4-6 5-11" fill="#ffe08a" stroke="none" />
    </>
  ),
  capture: (
    <>
      <path d="M8 13h24v16H8zl12 9 12-9" fill={paper} />
      <path d="M10 10l20 22M30 10L10 32" stroke={COLOURS.regulars} strokeWidth="3.2" />
    </>
  ),
};

export type Picture = keyof typeof PICTURES;

export function Effect({ picture }: { picture: Picture }): ReactNode {
  return (
    <svg
      viewBox="0 0 40 40"
      aria-hidden="true"
      stroke={ink}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {PICTURES[picture]}
    </svg>
  );
}

function pictureOf(entry: CampaignEntry): Picture | undefined {
  if (entry.type === 'fight') return 'fight';
  if (entry.type === 'place-lost' && entry.status === 'burned') return 'burning';
  return entry.type === 'courier-met' && entry.caught ? 'capture' : undefined;
}

/** A fight, a capture or a burning, seen where it happens. In one square, the last is shown. */
export function Effects({ grid }: { grid: Grid }): ReactNode {
  const entries = useSession((session) => session.beat.entries) as readonly CampaignEntry[];
  // The events on show belong to the session's own view, not to a map beside it.
  const isBeside = use(OtherView) !== null;
  if (isBeside) return null;
  const pictures = new Map<number, Picture>();
  for (const entry of entries) {
    const picture = pictureOf(entry);
    if (picture && entry.square !== null) pictures.set(entry.square, picture);
  }
  return [...pictures].map(([square, picture]) => (
    <Pin key={`${picture} ${square}`} grid={grid} square={square} layer="effect">
      <div className="effect" data-effect={picture}>
        <Effect picture={picture} />
      </div>
    </Pin>
  ));
}
