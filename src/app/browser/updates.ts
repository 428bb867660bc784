import { registerSW } from 'virtual:pwa-register';
import { useSaveStatus, whenSaved } from '../../store/autosave/autosave';
import { type Notice, notify } from '../../store/interface/notices';
import { askIf, hasTypedWork } from '../../store/interface/typed-work';
import { pause } from '../../store/play/pace';

let isDiscardAgreed = false;

/** Where a browser allows it, closing or reloading the tab asks before typed work is lost. */
export function guardTypedWork(): void {
  addEventListener('beforeunload', (event) => {
    if (hasTypedWork() && !isDiscardAgreed) event.preventDefault();
    isDiscardAgreed = false;
  });
}

function reload(): void {
  isDiscardAgreed = true;
  location.reload();
}

/** A notice goes when its button is pressed. This one comes back, in case the player keeps editing. */
function offerReload(text: string, tone: Notice['tone'], label: string, go = reload): void {
  const run = (): void => {
    if (hasTypedWork()) offerReload(text, tone, label, go);
    askIf(hasTypedWork(), go);
  };
  notify({ text, tone, action: { label, run } });
}

/** Much of the app is fetched when it is first opened, and a browser tries each part only once. */
export function watchForMissingParts(): void {
  addEventListener('vite:preloadError', () =>
    offerReload(
      'Part of Warpath could not be fetched. Check that you can reach it, then reload.',
      'bad',
      'Reload',
    ),
  );
}

/** Keeps the app for use with no network. A new version waits for the player's word. */
export async function watchForUpdates(): Promise<void> {
  // A page on plain HTTP has no service worker, and a private window may refuse one.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.getRegistration().catch(() => undefined);
  let isInstalled = Boolean(registration?.active);
  let isAgreed = false;
  const offer = (): void =>
    offerReload('A new version of Warpath is ready.', 'plain', 'Update now', () => void agree());
  // The library would reload only a tab that began under a service worker, which a first visit
  // and a hard reload do not.
  const update = registerSW({ onNeedRefresh: offer, onNeedReload: () => undefined });
  serviceWorker.addEventListener('controllerchange', () => {
    // Consent in one tab is not consent in another.
    if (isAgreed) reload();
    else if (isInstalled) offer();
    isInstalled = true;
  });

  async function agree(): Promise<void> {
    pause();
    await whenSaved();
    if (useSaveStatus.getState().status === 'unsaved') {
      notify({
        text: 'The update will wait, because this campaign is not saved. Export it, then reload.',
        tone: 'bad',
      });
      return;
    }
    isAgreed = true;
    // The new version may have taken over already, and then there is nothing to wait for.
    if ((await serviceWorker.getRegistration())?.waiting) await update();
    else reload();
  }
}
