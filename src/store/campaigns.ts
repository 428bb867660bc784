import { Playthrough } from '../engine/playthrough';
import type { Card } from '../files/card';
import { Keeper } from '../files/keeper';
import { claim, type Release } from '../files/locks';
import { newId } from '../files/seeds';
import { assemble, readStored } from '../files/shelf';
import { DEFAULT_GAME, loadGame } from '../games/list';
import { loadScreen } from '../games/views';
import { stopAiming } from './aiming';
import { FIRST_FOCUS, useFocus } from './focus';
import { failedSave, keep, markTable, takeCharge, whenKept } from './keeping';
import { notify } from './notices';
import { abandonRun, fail, pause } from './pace';
import { rollRoutine } from './routine';
import { loadChildGame } from './scene';
import { CLEARED, type Sitting, standingOf, useTable } from './table';
import { saveLate, setAside, takeUp } from './unsaved';

export type Unshelved = Pick<Sitting, 'name' | 'fromSeed' | 'plan' | 'play'>;

let release: Release | null = null;
/** Campaigns are put on the table one at a time, however quickly they are asked for. */
let turnstile: Promise<unknown> = Promise.resolve();

async function inTurn(work: () => Promise<void>): Promise<void> {
  const done = turnstile.then(work);
  turnstile = done.catch(() => undefined);
  return done;
}

export function nameWith(name: string, note: string): string {
  return `${name.replace(/ \(from \w+ \d+\)$/, '').slice(0, 160)} (${note})`;
}

/** Starts a generated campaign, or one from a scenario, at its first question. */
export async function startCampaign(
  seed: string,
  gameId = DEFAULT_GAME,
  scenario?: unknown,
  query = '',
): Promise<void> {
  const game = await loadGame(gameId);
  const plan = game.planIn(query);
  const play = Playthrough.begin(game, seed, scenario ?? game.generate(seed, plan));
  const isFirstTurnOver = (): boolean =>
    play.state.turn >= 1 &&
    play.state.queue.slice(0, 1).some((task) => game.opens(task) === 'turn');
  while (!play.question && !play.finished && !isFirstTurnOver()) {
    play.advance();
    rollRoutine(play);
  }
  await adopt({ name: game.titleOf(play.state), fromSeed: scenario === undefined, plan, play });
}

/** Puts a campaign on the table under a new id, so that it can replace no other. */
export async function adopt(campaign: Unshelved): Promise<void> {
  await inTurn(async () => {
    const id = newId();
    await seat(id, campaign, await lock(id, false));
  });
}

export async function readCampaign(id: string): Promise<Unshelved & { card: Card }> {
  // A first visit has nothing to open, and its map need not wait for this code.
  const [{ openSave }, stored] = await Promise.all([import('../files/door'), readStored(id)]);
  const { card, save } = assemble(stored);
  const { play } = await openSave(save, loadGame);
  return { name: card.name, fromSeed: card.fromSeed, plan: card.plan, play, card };
}

/** Opens a campaign from the library: to play if no other tab has it, else only to look at. */
export async function openCampaign(id: string, takeOver = false): Promise<void> {
  await inTurn(async () => {
    const { sitting, isElsewhere } = useTable.getState();
    if (sitting?.id === id && !isElsewhere) return;
    // The lock comes first, so that what is read is the last that the other tab wrote.
    const held = await lock(id, takeOver);
    try {
      const { card, ...campaign } = await readCampaign(id);
      await seat(id, campaign, held, card);
    } catch (error) {
      held?.();
      throw error;
    }
  });
}

async function lock(id: string, takeOver: boolean): Promise<Release | null> {
  const onLost = (): void => {
    if (useTable.getState().sitting?.id !== id) return;
    // Nothing is written from here on: the other tab is already reading.
    takeCharge(undefined);
    pause();
    if (setTableAside()) {
      notify({
        text: 'Another tab has taken over from the last save. Your later play is in the library, under “Not saved”.',
        tone: 'bad',
      });
    }
    markTable('saved');
    useTable.setState({ isElsewhere: true });
  };
  return claim(id, { takeOver, onLost });
}

/** Keeps the campaign on the table in memory if it could not be saved, and says whether it did. */
function setTableAside(): boolean {
  const { sitting } = useTable.getState();
  const failed = failedSave();
  if (!sitting || !failed) return false;
  // One that was never played can be had again from its seed.
  if (sitting.fromSeed && !sitting.play.canUndo && !sitting.play.canRedo) return false;
  const copy = nameWith(sitting.name, 'later play');
  setAside(failed.keeper ? sitting : { ...sitting, name: copy }, failed.error, async () =>
    saveLate(sitting, copy, failed.keeper),
  );
  return true;
}

async function clearTable(): Promise<void> {
  pause();
  await whenKept();
  setTableAside();
  takeCharge(undefined);
  abandonRun();
  release?.();
}

async function seat(
  id: string,
  campaign: Unshelved,
  held: Release | null,
  card?: Card,
): Promise<void> {
  const { play } = campaign;
  const sitting = { ...campaign, id, game: play.game, screen: await loadScreen(play.game.id) };
  if (play.child) await loadChildGame(play.child.game);
  await clearTable();
  release = held;
  useFocus.setState(FIRST_FOCUS);
  stopAiming();
  takeUp(campaign);
  markTable('saved');
  useTable.setState({ ...CLEARED, sitting, view: null, isElsewhere: !held });
  try {
    useTable.setState(standingOf(sitting));
  } catch (error) {
    fail(error, 'opening the campaign');
  }
  if (held)
    takeCharge({ keeper: new Keeper(id, play, card), onOvertaken: () => partWays(sitting) });
  if (!card) keep();
}

/** Two tabs have both played on from the same moment. Each keeps its own play. */
function partWays({ id, name, play }: Sitting): void {
  if (useTable.getState().sitting?.id !== id) return;
  takeCharge(undefined);
  const copy = nameWith(name, 'this tab');
  adopt({ name: copy, fromSeed: false, play }).then(
    () =>
      notify({
        text: `Another tab has played this campaign too. Your play here goes on as “${copy}”.`,
        tone: 'plain',
      }),
    (error: unknown) => markTable('unsaved', error),
  );
}
