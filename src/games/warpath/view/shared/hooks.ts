import type { View } from '../../../../engine';
import { gameHooks } from '../../../../store/play/game-hooks';
import { type Campaign, type CampaignCommand, type CampaignEntry, type Edit, Names } from '../..';

const hooks = gameHooks<Campaign, CampaignEntry, CampaignCommand>();

export const { send } = hooks;

export type CampaignView = View<Campaign, CampaignEntry>;

export function namesIn({ state, journal }: CampaignView): Names {
  return new Names(state, journal);
}

export function useCampaign(): CampaignView & { names: Names } {
  const view = hooks.useGameView();
  return { ...view, names: namesIn(view) };
}

export function edit(change: Edit): boolean {
  return send({ type: 'edit', edit: change });
}
