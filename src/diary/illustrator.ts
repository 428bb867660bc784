import type { ReactNode } from 'react';
import type { Diarist, Entry, GameState } from '../engine';
import type { Label } from '../map/pieces/LabelLayer';
import type { Point, Square } from '../terrain';

export interface Marking {
  square: Square;
  /** From the square's middle, in symbol widths. */
  offset?: Point;
  symbol: ReactNode;
}

/** Everything that stands on the backdrop. */
export interface Layout {
  labels: Label[];
  places: Marking[];
  counters: Marking[];
}

/** A diarist who can also draw the maps. */
export interface Illustrator<
  State extends GameState = GameState,
  Told extends Entry = Entry,
> extends Diarist<State, Told> {
  layoutOf(state: State): Layout;
}
