import { create } from 'zustand';

export type Panel = 'dice' | 'chronicle' | 'inspector' | 'forces';

/** What the player is looking at. None of it is part of the campaign. */
export interface Focus {
  selected: string | null;
  /** A square that the player has asked to see. A new object each time, so that asking twice works. */
  sought: { square: number } | null;
  /** Whether the map follows the action, which it does until the player takes it. */
  isFollowing: boolean;
  panel: Panel;
}

export const FIRST_FOCUS: Focus = {
  selected: null,
  sought: null,
  isFollowing: true,
  panel: 'dice',
};

export const useFocus = create<Focus>(() => FIRST_FOCUS);

/** Opens a piece in the inspector, and brings its square into view if one is given. */
export function select(id: string, square?: number): void {
  const sought = square === undefined ? null : { square };
  useFocus.setState({ selected: id, panel: 'inspector', sought });
}

export function seek(square: number | null): void {
  useFocus.setState({ sought: square === null ? null : { square } });
}

export function showPanel(panel: Panel): void {
  useFocus.setState({ panel });
}
