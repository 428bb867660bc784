import type { Map as LeafletMap } from 'leaflet';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { useDialog } from '../../store/play/dialogs';
import type { Point } from '../../terrain';
import { offMap } from '../layout/coordinates';

// The player's hand on the table: a mouse, a finger or the arrow keys.

/** What the player is busy with. Meanwhile the ground takes no orders. */
export const useHand = create<{ task: 'dragging' | 'measuring' | null }>(() => ({ task: null }));

/** In pixels. A press that strays no further is a tap. */
const SLOP = 6;

interface Gesture {
  onDrag(from: Point, to: Point): void;
  onDrop(from: Point, to: Point): void;
  onTap?(at: Point): void;
  onCancel(): void;
}

/** A drop may end the watching, but the click that follows it must still pick nothing. */
function swallowClick(element: HTMLElement): void {
  const swallow = (event: Event): void => event.stopPropagation();
  element.addEventListener('click', swallow);
  setTimeout(() => element.removeEventListener('click', swallow));
}

/** Takes presses on an element away from the map, and tells of them in inches. Gives a way to stop. */
export function watchPresses(element: HTMLElement, map: LeafletMap, gesture: Gesture): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  const under = (event: PointerEvent): Point => offMap(map.mouseEventToLatLng(event));
  let press: { event: PointerEvent; at: Point } | null = null;
  let hasStrayed = false;
  const cancel = (): void => {
    if (press) gesture.onCancel();
    press = null;
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal });

  for (const name of ['pointerdown', 'mousedown', 'touchstart', 'dblclick'] as const) {
    on(name, (event) => event.stopPropagation());
  }
  on('pointerdown', (event) => {
    if (press || event.button !== 0) return;
    [press, hasStrayed] = [{ event, at: under(event) }, false];
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    const { clientX, clientY } = press.event;
    hasStrayed ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP;
    if (hasStrayed) gesture.onDrag(press.at, under(event));
  });
  on('pointerup', (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    const { at } = press;
    press = null;
    if (!hasStrayed) return gesture.onTap?.(at);
    swallowClick(element);
    gesture.onDrop(at, under(event));
  });
  on('pointercancel', cancel);
  on('click', (event) => {
    // A click from the keyboard has no detail, and ends no drag.
    if ((hasStrayed && event.detail > 0) || gesture.onTap) event.stopPropagation();
  });
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal });
  return () => {
    cancel();
    watching.abort();
  };
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const OWN_ARROWS =
  'input, select, textarea, [aria-haspopup], [role="menu"], [role="tablist"], .chronicle';

interface Keys {
  isOn: boolean;
  /** An inch, or a quarter with Shift. */
  onArrow(step: Point): void;
  /** Absent while Enter belongs to whatever has the focus. */
  onEnter?: () => void;
  onEscape(): void;
}

export function useArrowKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (!keys.isOn || altKey || ctrlKey || metaKey || useDialog.getState().open !== null) return;
    if (target instanceof Element && target.closest(OWN_ARROWS)) return;
    const [way, inches] = [ARROWS[key], shiftKey ? 0.25 : 1];
    if (way) keys.onArrow({ x: way.x * inches, y: way.y * inches });
    else if (key === 'Enter' && keys.onEnter) keys.onEnter();
    else return key === 'Escape' ? keys.onEscape() : undefined;
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
