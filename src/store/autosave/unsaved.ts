import { create } from 'zustand';
import type { Playthrough } from '../../engine';
import { amendCard, CampaignWriter, listCampaigns, newId } from '../../files';
import type { OpenCampaign } from '../session/scene';
import { useSession } from '../session/session';
import { captionOf } from './autosave';
import { announceChange } from './other-tabs';
import { dropWrite, queueWrite } from './pending-writes';

/** Closed campaigns that storage has failed to keep. Every later save tries them again. */
export const useUnsaved = create<{ campaigns: OpenCampaign[] }>(() => ({ campaigns: [] }));

export function setAside(
  campaign: OpenCampaign,
  error: unknown,
  write: () => Promise<unknown>,
): void {
  useUnsaved.setState(({ campaigns }) => ({ campaigns: [...campaigns, campaign] }));
  queueWrite({
    key: campaign.play,
    what: 'what the library lists under “Not saved”',
    error,
    write: async () => {
      await write();
      takeUp(campaign);
    },
  });
}

export function takeUp({ play }: { play: Playthrough }): void {
  useUnsaved.setState(({ campaigns }) => ({
    campaigns: campaigns.filter((other) => other.play !== play),
  }));
  dropWrite(play);
}

/** Saves a campaign that has been closed: in its own place, or if that is taken, as a copy. */
export async function saveLate(
  campaign: OpenCampaign,
  copyName: string,
  writer?: CampaignWriter,
): Promise<void> {
  const { id, play } = campaign;
  const caption = captionOf(campaign);
  if (writer && useSession.getState().campaign?.id !== id) {
    const deletedAt = (await listCampaigns()).find((entry) => entry.id === id)?.card?.deletedAt;
    if ((await writer.save(caption)) !== 'overtaken') {
      if (deletedAt) await amendCard(id, { deletedAt });
      return announceChange(id);
    }
  }
  await new CampaignWriter(newId(), play).save({ ...caption, name: copyName, fromSeed: false });
}
