import { registerSW } from 'virtual:pwa-register';
import { useKeeping, whenKept } from '../store/keeping';
import { notify } from '../store/notices';
import { pause } from '../store/pace';

/** Keeps the app for use with no network. A new version waits for the player's word. */
export function watchForUpdates(): void {
  let isAgreed = false;
  const reload = (): void => location.reload();
  const update = registerSW({
    onNeedRefresh: () => {
      notify({
        text: 'A new version of Warpath is ready.',
        tone: 'plain',
        action: { label: 'Update now', run: () => void agree() },
      });
    },
    // His word in one tab is not his word in another.
    onNeedReload: () => {
      if (isAgreed) reload();
      else
        notify({
          text: 'Warpath was updated in another tab.',
          tone: 'plain',
          action: { label: 'Reload', run: reload },
        });
    },
  });

  async function agree(): Promise<void> {
    pause();
    await whenKept();
    if (useKeeping.getState().status === 'unsaved') {
      notify({
        text: 'The update will wait, because this campaign is not saved. Export it, then reload.',
        tone: 'bad',
      });
      return;
    }
    isAgreed = true;
    await update();
  }
}
