import { listCampaigns } from '../../files';
import { whenChangedElsewhere } from '../autosave/other-tabs';
import { loadChildGame } from '../session/scene';
import { standingOf, STILL, useSession } from '../session/session';
import { readCampaign } from './open-campaign';

/** Reading a whole campaign is slow, so a read-only tab catches up no oftener than this. */
const CATCH_UP_TIME = 1000;

async function catchUp(): Promise<void> {
  const { campaign, isElsewhere, isLookingBack } = useSession.getState();
  if (!campaign || (isElsewhere && isLookingBack)) return;
  if (!isElsewhere) {
    const name = (await listCampaigns()).find(({ id }) => id === campaign.id)?.card?.name;
    if (name && useSession.getState().campaign === campaign)
      useSession.setState({ campaign: { ...campaign, name } });
    return;
  }
  const { name, play } = await readCampaign(campaign.id);
  if (play.child) await loadChildGame(play.child.game);
  const now = useSession.getState();
  if (now.campaign !== campaign || !now.isElsewhere || now.isLookingBack) return;
  const caughtUp = { ...campaign, name, play };
  useSession.setState({ campaign: caughtUp, ...standingOf(caughtUp), answered: null, beat: STILL });
}

/** A tab that only looks on follows the one that plays, and both hear of a new name. */
export function followOtherTabs(): void {
  let isDue = false;
  let reading = Promise.resolve();
  // One at a time, or an earlier reading could shut out a later. It stays as it was if the
  // campaign cannot be read: taking over would say why.
  const follow = (): void => {
    reading = reading.then(catchUp).catch(() => undefined);
  };
  // The timeline holds the campaign still, while the other tab plays on.
  useSession.subscribe(({ isElsewhere, isLookingBack }, before) => {
    if (isElsewhere && before.isLookingBack && !isLookingBack) follow();
  });
  whenChangedElsewhere((id) => {
    if (isDue || id !== useSession.getState().campaign?.id) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      follow();
    }, CATCH_UP_TIME);
  });
}
