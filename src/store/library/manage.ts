import { Refusal } from '../../engine';
import {
  amendCard,
  CampaignWriter,
  claim,
  erase,
  freshSeed,
  newId,
  readStored,
  troubleFrom,
} from '../../files';
import { DEFAULT_GAME, loadGame } from '../../registry/games';
import { loadScreen } from '../../registry/screens';
import { autosave, captionOf, useSaveStatus, whenSaved } from '../autosave/autosave';
import { noteChange } from '../autosave/backup-status';
import { announceChange } from '../autosave/other-tabs';
import { setAside, takeUp, useUnsaved } from '../autosave/unsaved';
import { useSession } from '../session/session';
import { isLive, notingDamage, openFirstOf, refreshLibrary } from './library';
import { type LoadedCampaign, nameWith, readCampaign, startCampaign } from './open-campaign';

/** Adds a campaign to the library without opening it. Gives its id. */
export async function addToLibrary(
  loaded: LoadedCampaign,
  facts: { playedAt?: number; deletedAt?: number | null } = {},
): Promise<string> {
  const { game } = loaded.play;
  const campaign = { ...loaded, id: newId(), game, screen: await loadScreen(game.id) };
  const caption = { ...captionOf(campaign), ...facts };
  const save = async (): Promise<unknown> =>
    new CampaignWriter(campaign.id, campaign.play).save(caption);
  try {
    await save();
  } catch (error) {
    setAside(campaign, error, save);
    throw new Refusal(`${troubleFrom(error)} It waits in the library, under “Not saved”.`);
  }
  noteChange();
  return campaign.id;
}

export async function duplicate(id: string): Promise<void> {
  await whenSaved();
  // The open campaign is ahead of the library while saving fails.
  const { campaign, isElsewhere } = useSession.getState();
  const isInPlay = campaign?.id === id && !isElsewhere;
  const { name, play } = isInPlay ? campaign : await notingDamage(id, readCampaign(id));
  await addToLibrary({ name: nameWith(name, 'copy'), fromSeed: false, play });
  await refreshLibrary();
}

/** A copy of what can still be read of a damaged campaign. The damaged one is left as it is. */
export async function rescue(id: string): Promise<void> {
  const { salvage } = await import('../../files/salvage');
  const { play, name } = await salvage(await readStored(id), DEFAULT_GAME, loadGame);
  await addToLibrary({
    name: nameWith(name ?? play.game.titleOf(play.state), 'rescued'),
    fromSeed: false,
    play,
  });
  await refreshLibrary();
}

export async function rename(id: string, typed: string): Promise<void> {
  const name = typed.trim();
  if (name === '' || name.length > 200) throw new Refusal('A name takes from 1 to 200 characters.');
  await amendCard(id, { name });
  noteChange();
  announceChange(id);
  const { campaign } = useSession.getState();
  if (campaign?.id === id) useSession.setState({ campaign: { ...campaign, name } });
  await refreshLibrary();
}

/** Moves a campaign to the deleted list, from which it can be brought back. */
export async function discard(id: string): Promise<void> {
  const { campaign, isElsewhere } = useSession.getState();
  if (campaign?.id === id) {
    if (isElsewhere) await whileNotInPlay(id, async () => undefined);
    const others = (await refreshLibrary()).filter((other) => other.id !== id && isLive(other));
    if (!(await openFirstOf(others))) await startCampaign(freshSeed());
  }
  await whileNotInPlay(id, async () => amendCard(id, { deletedAt: Date.now() }));
}

export async function bringBack(id: string): Promise<void> {
  await amendCard(id, { deletedAt: null });
  noteChange();
  await refreshLibrary();
}

export async function eraseForGood(id: string): Promise<void> {
  await whileNotInPlay(id, async () => erase(id));
  useUnsaved
    .getState()
    .campaigns.filter((campaign) => campaign.id === id)
    .forEach(takeUp);
  // There may now be room.
  if (useSaveStatus.getState().status === 'unsaved') autosave();
}

async function whileNotInPlay(id: string, work: () => Promise<void>): Promise<void> {
  await whenSaved();
  const release = await claim(id, { takeOver: false, onLost: () => undefined });
  if (!release) throw new Refusal('It is being played in another tab.');
  await work().finally(release);
  noteChange();
  await refreshLibrary();
}
