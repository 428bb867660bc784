import { command } from '../../../store/pace';
import type { CampaignCommand } from '../rules/commands';
import type { Edit } from '../rules/edits';

/** Says whether it was obeyed. A refusal is shown to the player. */
export function send(order: CampaignCommand): boolean {
  return command(order);
}

export function edit(change: Edit): boolean {
  return send({ type: 'edit', edit: change });
}
