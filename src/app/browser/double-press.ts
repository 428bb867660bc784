// A double click, a double tap or a doubled key acts once, on every control. The second press would
// otherwise do the thing again, or land on whatever the first had put in its way.

/** In milliseconds. Presses that are further apart than this are each meant. */
const QUICK = 400;
/** In pixels. A finger does not come down twice on the very same spot. */
const NEAR = 16;

/** Every press of these counts. A control joins them with `data-repeats`, as Undo does. */
const REPEATING = '[data-repeats], textarea';
const FIELDS = 'input:not([type="checkbox"], [type="radio"])';
const CONTROLS = 'button, a, input, label, select, summary, [role="menuitem"]';
/** These act as the pointer goes down, before the browser has counted its clicks. */
const EAGER = '[data-acts-on-press]';
const MENU = '[aria-haspopup]';

export function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The last press that counted. Time runs from it, so steady pressing is never locked out. */
let counted: PointerEvent | KeyboardEvent | undefined;

function isEchoOfLast(event: PointerEvent | KeyboardEvent): boolean {
  if (!counted || event.timeStamp - counted.timeStamp >= QUICK) return false;
  if (event instanceof KeyboardEvent) return 'key' in counted && counted.key === event.key;
  return 'x' in counted && Math.hypot(event.x - counted.x, event.y - counted.y) <= NEAR;
}

function watchPointer(): void {
  let press: PointerEvent | undefined;
  let isQuick = false;
  let wasSwallowed = false;
  const isDouble = (event: MouseEvent): boolean => {
    // A click with no count comes from a key or a script.
    if (event.detail === 0 || isIn(event, `${REPEATING}, ${FIELDS}`)) return false;
    // The count follows the player's own setting for a double click. An iPhone counts no taps.
    const isTap = press?.pointerType === 'touch' && isIn(event, CONTROLS);
    return wasSwallowed || event.detail === 2 || (isQuick && (event.detail > 2 || isTap));
  };
  const onPointerDown = (event: PointerEvent): void => {
    [press, isQuick] = [event, isEchoOfLast(event)];
    const isMenuAgain = counted !== undefined && isIn(counted, MENU) && isIn(event, MENU);
    wasSwallowed = isQuick && (isMenuAgain || isIn(event, EAGER));
    if (wasSwallowed) swallow(event);
    if (!isQuick) counted = event;
  };
  // It would move the focus. Off a control it still selects a word, or zooms the map.
  const onMouseDown = (event: MouseEvent): void => {
    if (isDouble(event) && isIn(event, CONTROLS)) swallow(event);
  };
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', (event) => isDouble(event) && swallow(event), true);
}

function watchKeys(): void {
  let isDouble = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isIn(event, REPEATING) || event.isComposing) return;
    isDouble = isEchoOfLast(event);
    if (event.key === 'Enter' && (isDouble || event.repeat)) swallow(event);
    else if (!isDouble) counted = event;
  };
  // Space presses a button as it comes up. On the tray's red one it is the key for quick play.
  const onKeyUp = (event: KeyboardEvent): void => {
    const isButton = isIn(event, 'button:not(.tray-actions .primary, [data-repeats])');
    if (event.key === ' ' && isDouble && isButton) event.preventDefault();
  };
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keyup', onKeyUp, true);
  // Dictation and pasting type without keys.
  addEventListener('input', (event) => event instanceof InputEvent && (counted = undefined), true);
}

/** It must listen before anything else does. */
export function ignoreDoublePresses(): void {
  watchPointer();
  watchKeys();
}
