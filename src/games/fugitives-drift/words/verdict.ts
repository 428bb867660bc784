import { capitalised, counted, listed } from '../../../engine';
import type { Fate, Man, Warrior } from '../model/pieces';
import { MEN } from '../model/roster';
import type { Flight } from '../model/state';
import { CAUSES, fullName } from './names';

export const NOT_HISTORY =
  'These were real people, on both sides. Their abilities and their fates here are the dice’s, not history’s.';

export function headlineFor(across: number): string {
  if (across === MEN.length) return 'All reach Natal';
  if (across === 0) return 'None reaches Natal';
  return `${across} of ${MEN.length} ${across === 1 ? 'reaches' : 'reach'} Natal`;
}

export function fated({ men }: Flight, ...fates: Fate['is'][]): Man[] {
  return men.filter(({ fate }) => fate && fates.includes(fate.is));
}

export function fateOf({ fate, wounds, isMounted }: Man): string {
  switch (fate?.is) {
    case 'across': {
      const hurt = wounds.includes('serious') ? ', seriously wounded' : ', wounded';
      const how = isMounted ? 'Rode' : 'Swam';
      return `${how} across on turn ${fate.turn}${wounds.length > 0 ? hurt : ''}.`;
    }
    case 'killed':
      return `Killed ${CAUSES[fate.cause ?? 'melee']} on turn ${fate.turn}.`;
    case 'drowned':
      return `Drowned on turn ${fate.turn}.`;
    case 'benighted':
      return 'Not across by nightfall.';
    default:
      return 'Still making for the river.';
  }
}

export function zuluToll({ parties }: Flight): string {
  const warriors = parties.flatMap((party) => party.warriors);
  const so = (test: (warrior: Warrior) => boolean): number => warriors.filter(test).length;
  const toll = listed([
    `${so(({ status }) => status === 'killed')} killed`,
    `${so(({ status, wounds }) => status !== 'killed' && wounds.length > 0)} wounded`,
  ]);
  return `${capitalised(counted(warriors.length, 'Zulu warrior'))} took part, defending their country against an invasion: ${toll}.`;
}

export function summarise(state: Flight): string[] {
  const settled = state.men.filter(({ fate }) => fate);
  const across = fated(state, 'across').length;
  return [
    `${across} across, ${settled.length - across} lost, ${MEN.length - settled.length} still making for the river.`,
    ...settled.map((man) => `${fullName(man.id)}: ${fateOf(man)}`),
    zuluToll(state),
  ];
}
