import { listShelf } from '../files/shelf';
import { readCampaign } from './campaigns';
import { whenChangedElsewhere } from './neighbours';
import { loadChildGame } from './scene';
import { standingOf, STILL, useTable } from './table';

/** Reading a whole campaign is slow, so an onlooker catches up no oftener than this. */
const CATCH_UP_TIME = 1000;

async function catchUp(): Promise<void> {
  const { sitting, isElsewhere, isLookingBack } = useTable.getState();
  if (!sitting || (isElsewhere && isLookingBack)) return;
  if (!isElsewhere) {
    const name = (await listShelf()).find(({ id }) => id === sitting.id)?.card?.name;
    if (name && useTable.getState().sitting === sitting)
      useTable.setState({ sitting: { ...sitting, name } });
    return;
  }
  const { name, play } = await readCampaign(sitting.id);
  if (play.child) await loadChildGame(play.child.game);
  const now = useTable.getState();
  if (now.sitting !== sitting || !now.isElsewhere || now.isLookingBack) return;
  const caughtUp = { ...sitting, name, play };
  useTable.setState({ sitting: caughtUp, ...standingOf(caughtUp), answered: null, beat: STILL });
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
  useTable.subscribe(({ isElsewhere, isLookingBack }, before) => {
    if (isElsewhere && before.isLookingBack && !isLookingBack) follow();
  });
  whenChangedElsewhere((id) => {
    if (isDue || id !== useTable.getState().sitting?.id) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      follow();
    }, CATCH_UP_TIME);
  });
}
