import { LIMITS } from '../../../engine/limits';
import { Refusal } from '../../../engine/refusal';
import type { HouseRules } from '../scenario';
import type { Umpire } from '../state';

export type CampaignCommand =
  { type: 'play-on' } | { type: 'house-rule'; rule: keyof HouseRules; on: boolean };

export function obey(umpire: Umpire, command: CampaignCommand): void {
  const { state } = umpire;
  const nowhere = { subject: null, square: null };
  switch (command.type) {
    case 'play-on':
      if (state.queue.length > 0) throw new Refusal('The campaign is not over yet.');
      if (state.turn >= LIMITS.turns) {
        throw new Refusal(`A campaign cannot pass the limit of ${LIMITS.turns} days.`);
      }
      umpire.record({ type: 'played-on', ...nowhere });
      return umpire.next({ step: 'dawn' });
    case 'house-rule': {
      const { rule, on } = command;
      const houseRules = { ...state.scenario.houseRules, [rule]: on };
      state.scenario = { ...state.scenario, houseRules };
      // A finished campaign's journal still ends on its result.
      if (state.queue.length > 0) umpire.record({ type: 'house-rule', ...nowhere, rule, on });
    }
  }
}
