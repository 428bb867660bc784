import { placeName } from '../model/chart';
import type { War } from '../model/state';
import { SIDES } from '../model/units';
import { strengthOfSide } from '../rules/lookup';

export const ENDING = 'December 1780 is over. The board game’s victory conditions decide the war.';

export function summarise(state: War): string[] {
  const sides = SIDES.map((side) => {
    const { raised, lost, struck } = state.ledger[side];
    return `${placeName(side)}: ${strengthOfSide(state, side)} SP in play, of ${raised} raised; ${lost} lost${struck > 0 ? `, ${struck} struck off` : ''}.`;
  });
  return [
    ...(state.result ? [ENDING] : []),
    ...sides,
    ...(state.hasStandIn ? ['A stand-in answers for the British and the board.'] : []),
  ];
}
