import { useSession } from '../store/session/session';

/** These come and go, and give the focus back to whatever had it before. */
const PASSING = '.modal, .menu, .aiming, .timeline, .notice, .hint';
/** The focus that is lost within one of these stays within it. */
const REGIONS = '.modal, .tray, .pages, .header, .beside, .timeline';

/** What has the focus, and then all that it lay within when it took it. */
let lineage: HTMLElement[] = [];
let settled: HTMLElement | undefined;

function canTakeFocus(element: HTMLElement | undefined): element is HTMLElement {
  return (
    element !== undefined && !element.matches(':disabled') && element.getClientRects().length > 0
  );
}

/** The control that plays on. Each screen marks its own with `data-home`. */
export function focusHome(): void {
  document.querySelector<HTMLElement>('[data-home]')?.focus({ preventScroll: true });
}

/** Not another button, which a second press of the key would set off unread. */
function focusPart(part: HTMLElement): void {
  if (!part.hasAttribute('tabindex')) {
    part.tabIndex = -1;
    part.addEventListener('blur', () => part.removeAttribute('tabindex'), { once: true });
  }
  part.focus({ preventScroll: true });
}

/** Finds a place for the focus, if what had it is gone or disabled. */
function restoreFocus(): void {
  const [last] = lineage;
  const { activeElement, body } = document;
  if (!last || (last.isConnected && !last.matches(':disabled, [hidden], [hidden] *'))) return;
  if (activeElement !== body && activeElement !== last) return;

  const dialog = document.querySelector<HTMLElement>('.modal');
  const part = lineage.find(canTakeFocus);
  if (dialog) return focusPart(part && dialog.contains(part) ? part : dialog);
  if (!part?.closest(REGIONS)) {
    const wasPassing = lineage.some((element) => element.matches(PASSING));
    const isBack = wasPassing && canTakeFocus(settled);
    return isBack ? settled?.focus({ preventScroll: true }) : focusHome();
  }
  const { isRunning, answered } = useSession.getState();
  const isAnswer = part.closest('.tray') && (isRunning || answered);
  if (isAnswer || part.closest('.beside')) return focusHome();
  const page = part.querySelector<HTMLElement>(':scope > .page[data-state="active"]');
  focusPart(page ?? part);
}

/** A browser drops the focus to the top of the page when its control goes, as after each answer. */
export function keepFocus(): void {
  addEventListener('focusin', (event) => {
    lineage = event.composedPath().filter((target) => target instanceof HTMLElement);
    if (!lineage[0]?.closest(PASSING)) settled = lineage[0];
  });
  new MutationObserver(restoreFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden'],
  });
}
