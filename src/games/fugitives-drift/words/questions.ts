import { capitalised, listed, type Question, type Table, tablesIn } from '../../../engine';
import type { Flight } from '../model/state';
import type { Phase } from '../model/tasks';
import { THROWS, TRIALS } from '../model/trials';
import { awaitingOrders } from '../rules/council';
import { nameOf } from './names';

export const PHASE_NAMES: Record<Phase, string> = {
  event: 'Event',
  effects: 'Effects and arrivals',
  'fugitives-move': 'Fugitives move',
  'zulus-move': 'Zulus move',
  'animals-move': 'Animals move',
  'fugitives-act': 'Fugitives act',
  'zulus-act': 'Zulus act',
  'fugitives-fire': 'Fugitives fire',
  'zulus-fire': 'Zulus fire',
  melee: 'Melee',
  shock: 'Wound shock',
  reaction: 'Reaction',
  panic: 'Panic',
  morale: 'Zulu morale',
};

export function questionsOf({ scenario }: Flight): Pick<Table, 'id' | 'name' | 'source'>[] {
  const others = Object.entries({ ...TRIALS, ...THROWS });
  return [...tablesIn(scenario), ...others.map(([id, [name, source]]) => ({ id, name, source }))];
}

/** Each follows his name; a last blank is for the other party. */
const REASONS: Record<string, string> = {
  bravery: 'means to do something other than flee.',
  riding: 'rides in hard ground.',
  footing: 'crosses hard ground on foot.',
  'breaking-away': 'tries to break away from the fight.',
  stumble: 'is in trouble in the hard ground.',
  swimming: 'is swimming the Buffalo. Five failures in a row drown him.',
  seat: 'is swimming his mount across the Buffalo.',
  catching: 'tries to catch a loose animal.',
  mounting: 'tries to mount.',
  vaulting: 'tries to catch an animal and mount it at once.',
  helping: 'tries to help ',
  reloading: 'tries to reload.',
  shot: 'aims at ',
  melee: 'fights ',
  wound: 'is hit.',
  injury: 'has fallen.',
  'mount-injury': 'feels his mount falter.',
  shock: 'has a fresh wound.',
  reaction: 'must collect himself.',
  'second-wind': 'is brought to a stand by exhaustion.',
  nerve: 'has a warrior close upon him.',
  panic: 'has lost his head.',
};

/** For the tables whose own note makes sense only in the rule book. */
const OCCASIONS: Record<string, string> = {
  event: 'Something happens on the trail this turn. “A man” is a random fugitive.',
  'zulu-numbers': 'A party of Zulus comes on. How many are they?',
};

export function explain(state: Flight, question: Question): { title: string; why: string } {
  if (question.kind !== 'roll') {
    const men = awaitingOrders(state).map(({ id }) => nameOf(state, id));
    return { title: men.length > 3 ? 'Your move' : `Your move: ${listed(men)}`, why: '' };
  }
  const { subject, about = null, table, id } = question;
  const who = capitalised(nameOf(state, subject));
  const reason = REASONS[id];
  if (subject === null) return { title: table.name, why: OCCASIONS[id] ?? table.when };
  if (reason === undefined) return { title: table.name, why: `${who}. ${table.when}` };
  const other = reason.endsWith(' ') ? `${nameOf(state, about)}.` : '';
  return { title: table.name, why: `${who} ${reason}${other}` };
}
