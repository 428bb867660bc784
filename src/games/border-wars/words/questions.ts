import { capitalised, type Question, type Table, tablesIn } from '../../../engine';
import type { World } from '../model/state';
import { isOnBrink } from '../rules/diplomacy';
import { warsOf } from '../rules/lookup';
import { nameOf, whose } from './names';

const TERMS: Record<string, string> = {
  army: 'men',
  garrison: 'in garrison',
  'for walls': 'for the walls',
  'for trenches': 'for their siege lines',
  'for ambush': 'for the ambush',
  'for garrisons': 'strengthened',
  'for unprepared': 'unprepared',
  'for prepared': 'prepared',
};

export function termOf(term: string): string {
  return TERMS[term] ?? term;
}

const FIGHT = {
  id: 'fight',
  name: 'Battle',
  source: 'ours',
  variants: { storm: { name: 'Storming of a capital', source: 'ours' } },
} as const;

export function questionsOf({ scenario }: World): Pick<Table, 'id' | 'name' | 'source'>[] {
  return [...tablesIn(scenario), FIGHT];
}

export function explain(state: World, question: Question): { title: string; why: string } {
  const { id, subject, about = null, square } = question;
  const [who, other] = [nameOf(state, subject), nameOf(state, about)];
  const place = state.scenario.continent.towns.find((town) => town.square === square)?.name;
  if (id === 'council') {
    if (warsOf(state, state.scenario.player).length > 0) return { title: 'Your orders', why: '' };
    return {
      title: isOnBrink(state) ? 'At war, but nobody has marched' : `${who} is at peace`,
      why: '',
    };
  }
  if (id === 'ministers')
    return {
      title: 'Your ministers want war',
      why: `They urge an attack on ${other}. If you agree, the tables will time it and form your armies afresh, whatever their orders.`,
    };
  if (id === 'treaty')
    return {
      title: `${other} offers a treaty`,
      why: 'The card was a heart. At a peace your armies come home, and the towns that you hold go back. To fight on is to declare war afresh.',
    };
  if (question.kind === 'roll' && question.table.variant === 'storm')
    return {
      title: `The storming of ${place}`,
      why: `${who} storms the capital. If it falls, ${other} surrenders.`,
    };
  if (id === 'fight')
    return { title: `Battle of ${place}`, why: `${who} attacks, and ${other} defends.` };
  const timing = `Are ${whose(state, subject)} generals ready to strike back at ${other}?`;
  const whys: Record<string, string> = {
    'first-level': `How do ${who} and ${other} stand?`,
    diplomacy: `Three months have passed between ${who} and ${other}.`,
    warning: `You rule ${who}, and ${other} has declared war on you. How long have you got?`,
    'army-size': `How much of its army does ${who} send against ${other}?`,
    readiness: `${capitalised(other)} crosses the border at ${place}. How ready is ${who}?`,
    'counter-attack-2': timing,
    'counter-attack-3': timing,
    'counter-attack-plan': `How do ${whose(state, subject)} generals divide their men?`,
  };
  return {
    title: questionsOf(state).find((one) => one.id === id)?.name ?? id,
    why: whys[id] ?? 'One of your own tables.',
  };
}
