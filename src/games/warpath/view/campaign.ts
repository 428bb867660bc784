import type { View } from '../../../store/screen';
import { useView } from '../../../store/table';
import type { CampaignEntry } from '../events';
import type { Campaign } from '../state';
import { Names } from '../words/names';

export type CampaignView = View<Campaign, CampaignEntry>;

export function namesIn({ state, journal }: CampaignView): Names {
  return new Names(state, journal);
}

export function useCampaign(): CampaignView & { names: Names } {
  const view = useView() as CampaignView;
  return { ...view, names: namesIn(view) };
}
