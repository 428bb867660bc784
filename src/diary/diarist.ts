import type { ReactNode } from 'react';
import type { Entry, GameState } from '../engine/game';
import type { Point } from '../terrain/geometry';
import type { Label } from '../map/LabelLayer';
import type { View } from '../store/screen';
import type { Square } from '../terrain/ground';

export interface Series {
  name: string;
  colour: string;
  value: number;
}

/** One chart's figures at one moment. */
export interface Reading {
  title: string;
  series: Series[];
}

/** Something that may make its turn worth a map. */
export interface Stake {
  turn: number;
  square: Square | null;
  weight: number;
}

export interface Token {
  square: Square;
  /** From the square's middle, in symbol widths. */
  offset?: Point;
  symbol: ReactNode;
}

/** Everything that stands on the printed sheet. */
export interface Layout {
  labels: Label[];
  places: Token[];
  counters: Token[];
}

/** A game's part in its diary. It is handed only views, so it cannot tell what the fog hides. */
export interface Diarist<State extends GameState = GameState, Told extends Entry = Entry> {
  /** The same charts and series, in the same order, for every state. */
  readingsOf(state: State): Reading[];
  stakesIn(view: View<State, Told>): Stake[];
  layoutOf(state: State): Layout;
  /** Ids that count the pieces raised, seen or not. The first group is the kind of piece. */
  serialIds?: RegExp;
}
