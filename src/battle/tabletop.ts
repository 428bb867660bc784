import * as z from 'zod/mini';
import { between, count, described, Refusal } from '../engine';
import type { Briefing } from './briefing';

// The player's rule for when a fight goes to the tabletop, in any game that has fights.

export const tabletopSchema = z.object({
  ask: described(
    'Which fights stop play to offer the table. "by-hand": those that the player rolls by hand.',
    z.enum(['by-hand', 'always', 'above', 'never']),
  ),
  above: described('For "above": the men in the fight, on both sides.', count),
  unseen: described(
    'Whether fights that the player’s seat cannot see are offered too.',
    z.boolean(),
  ),
  ratio: described('Men to a figure.', between(1, 1000)),
});

export type Tabletop = z.infer<typeof tabletopSchema>;

export const USUAL_TABLETOP: Tabletop = { ask: 'by-hand', above: 100, unseen: false, ratio: 5 };

export interface HasTabletop {
  tabletop: Tabletop;
}

export type TabletopCommand =
  | { type: 'tabletop'; tabletop: Tabletop }
  /** Takes the open fight to the player's table, or brings it back to the dice. */
  | { type: 'to-table'; isOnTable: boolean };

export function setTabletop(state: HasTabletop, tabletop: Tabletop): void {
  const isWhole = (figure: number, least: number, most: number): boolean =>
    Number.isInteger(figure) && figure >= least && figure <= most;
  if (!isWhole(tabletop.ratio, 1, 1000)) throw new Refusal('A figure stands for 1 to 1000 men.');
  if (!isWhole(tabletop.above, 0, 1_000_000)) {
    throw new Refusal('The size of a fight is a whole number of men, up to a million.');
  }
  state.tabletop = { ...tabletop };
}

export function offerOf(
  { tabletop }: HasTabletop,
  men: number,
  isOnTable = false,
): Briefing['tabletop'] {
  if (isOnTable) return 'taken';
  const isTooSmall = tabletop.ask === 'above' && men <= tabletop.above;
  return tabletop.ask === 'never' || isTooSmall ? 'not-offered' : 'offered';
}

/** Whether play stops for a fight even when fights roll by themselves. */
export function waitsForTable({ tabletop }: HasTabletop, briefing: Briefing): boolean {
  return (
    briefing.tabletop === 'taken' || (briefing.tabletop === 'offered' && tabletop.ask !== 'by-hand')
  );
}
