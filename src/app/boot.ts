import { freshSeed, readSeed } from '../files/seeds';
import { whenDatabaseLost } from '../files/database';
import type { Shelved } from '../files/shelf';
import { startCampaign } from '../store/campaigns';
import { closeDialog, openDialog } from '../store/dialogs';
import { keep, useKeeping } from '../store/keeping';
import { attempt, isLive, openFirstOf, refreshLibrary } from '../store/library';
import { notify } from '../store/notices';
import { followOtherTabs } from '../store/onlooker';
import { fail } from '../store/pace';
import { type Sitting, useTable } from '../store/table';
import { useUnsaved } from '../store/unsaved';

/** Opens the campaign that this tab had, or the one that its link names, or the last played. */
async function openFirstCampaign(): Promise<void> {
  const shelf = (await refreshLibrary()).filter(isLive);
  const remembered = (history.state as { campaign?: unknown } | null)?.campaign;
  const own = shelf.filter(({ id }) => id === remembered);
  if (await openFirstOf(own)) return;

  const others = shelf.filter(({ id }) => id !== remembered);
  const linked = new URLSearchParams(location.search).get('seed');
  const isLinked =
    linked !== null &&
    (await attempt('The link was not opened.', async () => openLink(readSeed(linked), others)));
  if (!isLinked && !(await openFirstOf(others))) await startCampaign(freshSeed());
}

/** A bookmarked link goes back to the campaign that it began. */
async function openLink(seed: string, shelf: Shelved[]): Promise<void> {
  if (!(await openFirstOf(shelf.filter(({ card }) => card?.fromSeed && card.seed === seed)))) {
    return startCampaign(seed);
  }
  if (!useTable.getState().canUndo) return;
  const run = (): void => void attempt('It was not started.', async () => startCampaign(seed));
  notify({
    text: 'This is where you left the campaign from this link.',
    tone: 'plain',
    action: { label: 'Start it afresh', run },
  });
}

/** The tab's own history remembers its campaign, so that two tabs can each reload their own. */
function remember({ id, name, fromSeed, play }: Sitting): void {
  const address = new URL(location.href);
  if (!fromSeed || address.searchParams.get('seed')?.trim() !== play.seed)
    address.searchParams.delete('seed');
  history.replaceState({ campaign: id }, '', address);
  document.title = `${name} · Warpath`;
}

export async function boot(): Promise<void> {
  useTable.subscribe(({ sitting, finished }, before) => {
    if (sitting && sitting !== before.sitting) remember(sitting);
    if (sitting?.play !== before.sitting?.play) return;
    if (finished && !before.finished && before.isRunning) openDialog('end');
    if (!finished && before.finished) closeDialog();
  });
  whenDatabaseLost(keep);
  followOtherTabs();
  addEventListener('beforeunload', (event) => {
    const isAtRisk = useKeeping.getState().status === 'unsaved' && useTable.getState().canUndo;
    if (isAtRisk || useUnsaved.getState().campaigns.length > 0) event.preventDefault();
  });
  try {
    await openFirstCampaign();
  } catch (error) {
    fail(error, 'starting');
  }
}
