import { freshSeed, readSeed } from '../files/seeds';
import { sweepPictures } from '../files/picture-shelf';
import { isPlayed, type Shelved } from '../files/shelf';
import { DEFAULT_GAME, loadGame } from '../games/list';
import { useArrears } from '../store/arrears';
import { watchBackups } from '../store/backup-status';
import { startCampaign } from '../store/campaigns';
import { closeDialog, leaveDialog, openDialog } from '../store/dialogs';
import { FIRST_FOCUS, useFocus } from '../store/focus';
import { failedSave } from '../store/keeping';
import { attempt, isLive, openFirstOf, refreshLibrary } from '../store/library';
import { watchForMisfits } from '../store/misfits';
import { notify } from '../store/notices';
import { followOtherTabs } from '../store/onlooker';
import { fail } from '../store/pace';
import { explainEmptyHomeScreen } from '../store/persistence';
import { type Sitting, useTable } from '../store/table';
import { askIf, hasTypedWork } from '../store/typed-work';
import { followBackButton } from './back-button';

/** Opens the campaign that this tab had, or the one that its link names, or the last played. */
async function openFirstCampaign(shelf: Shelved[]): Promise<void> {
  if (shelf.length === 0) explainEmptyHomeScreen();
  const remembered = (history.state as { campaign?: unknown } | null)?.campaign;
  const own = shelf.filter(({ id }) => id === remembered);
  if (await openFirstOf(own)) return;

  const others = shelf.filter(({ id }) => id !== remembered);
  const query = new URLSearchParams(location.search);
  const isLinked =
    isLink(query) &&
    (await attempt('The link was not opened.', async () => openLink(query, others)));
  if (!isLinked && !(await openFirstOf(others))) await startCampaign(freshSeed());
}

function isLink(query: URLSearchParams): boolean {
  return query.has('seed') || query.has('game');
}

/** A bookmarked link goes back to the campaign that it began. One with no seed begins a new game. */
async function openLink(query: URLSearchParams, shelf: Shelved[]): Promise<void> {
  const game = await loadGame(query.get('game') ?? DEFAULT_GAME);
  const seed = readSeed(query.get('seed') ?? freshSeed());
  const plan = game.planIn(query.toString());
  const start = async (): Promise<void> => startCampaign(seed, game.id, undefined, plan);
  const begun = shelf.filter(
    ({ card }) =>
      card?.fromSeed && card.game === game.id && card.seed === seed && (card.plan ?? '') === plan,
  );
  // Following the link in an empty browser begins one, which is not to hide the one restored after.
  const played = await Promise.all(begun.map(async ({ id }) => isPlayed(id)));
  const playedFirst = [true, false].flatMap((wanted) =>
    begun.filter((_, at) => played[at] === wanted),
  );
  if (!(await openFirstOf(playedFirst))) return start();
  if (!useTable.getState().canUndo) return;
  const run = (): void =>
    askIf(hasTypedWork('dialog'), () => {
      closeDialog();
      void attempt('It was not started.', start);
    });
  notify({
    text: 'This is where you left the campaign from this link.',
    tone: 'plain',
    action: { label: 'Start it afresh', run },
  });
}

function isLinkTo({ fromSeed, plan = '', game, play }: Sitting, query: URLSearchParams): boolean {
  try {
    return (
      fromSeed &&
      (query.get('game') ?? DEFAULT_GAME) === game.id &&
      query.get('seed')?.trim() === play.seed &&
      game.planIn(query.toString()) === plan
    );
  } catch {
    // A link that was refused leads to no campaign.
    return false;
  }
}

/** The tab's own history remembers its campaign, so that two tabs can each reload their own. */
function remember(sitting: Sitting): void {
  const { id, name } = sitting;
  const address = new URL(location.href);
  if (isLink(address.searchParams) && !isLinkTo(sitting, address.searchParams)) address.search = '';
  history.replaceState({ ...history.state, campaign: id }, '', address);
  document.title = `${name} · Warpath`;
}

export async function boot(): Promise<void> {
  useTable.subscribe(({ sitting, finished }, before) => {
    if (sitting && sitting !== before.sitting) remember(sitting);
    if (sitting?.play !== before.sitting?.play) return;
    if (finished && !before.finished && before.isRunning) openDialog('end');
    if (!finished && before.finished) leaveDialog();
  });
  // What was selected in one game means nothing in another.
  useTable.subscribe(({ scene }, before) => {
    if (scene?.game !== before.scene?.game) useFocus.setState(FIRST_FOCUS);
  });
  followOtherTabs();
  watchForMisfits();
  addEventListener('beforeunload', (event) => {
    const isAtRisk = failedSave() && useTable.getState().canUndo;
    if (isAtRisk || useArrears.getState().debts.length > 0) event.preventDefault();
  });
  const shelf = (await refreshLibrary()).filter(isLive);
  try {
    await openFirstCampaign(shelf);
  } catch (error) {
    fail(error, 'starting');
  }
  followBackButton(() => {
    const { sitting } = useTable.getState();
    if (sitting) remember(sitting);
  });
  await watchBackups(shelf);
  // What cannot be swept now is swept another day.
  await sweepPictures().catch(() => undefined);
}
