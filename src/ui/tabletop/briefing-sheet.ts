import type { ReactNode } from 'react';
import type { Contingent } from '../../battle';

/** Men under one commander, in a game's own words. */
export interface Unit {
  id: string;
  symbol: ReactNode;
  name: string;
  commander: string;
  /** Its orders, where it came from, and whatever else bears on the fight. */
  notes: string;
  troops: Pick<Contingent, 'troops' | 'men'>[];
}

export interface Army {
  side: string;
  name: string;
  units: Unit[];
}

/** All that a briefing says. Its armies are in the order of the fight's sides. */
export interface BriefingSheet {
  title: string;
  dateline: string;
  armies: Army[];
  facts: { name: string; lines: string[] }[];
  sketch: ReactNode;
}
