import { capitalised, counted, listed, sentence } from '../../../engine';
import { distance } from '../../../terrain';
import type { Action, Man, Warrior, Wound } from '../model/pieces';
import type { Flight } from '../model/state';
import { isInRiver } from '../rules/ground';
import { isBlundering, partyOf } from '../rules/lookup';
import { type Rate, rateOf } from '../rules/rates';
import { FAILURES_TO_DROWN } from '../rules/river';
import { nameOf, nameOfBeast } from './names';
import { fateOf } from './verdict';

export const ACTION_WORDS: Record<Action, [button: string, intent: string]> = {
  none: ['Only move', ''],
  fire: ['Fire', 'fire'],
  throw: ['Throw a stone', 'throw a stone'],
  reload: ['Reload', 'reload'],
  catch: ['Catch an animal', 'catch a loose animal'],
  vault: ['Catch and mount', 'catch a loose animal and mount it'],
  mount: ['Mount', 'mount'],
  dismount: ['Give up his mount', 'give up his mount'],
  help: ['Help a comrade', 'help a comrade'],
};

const WOUNDS: Record<Wound, string> = {
  body: 'a light wound',
  arm: 'a light wound in the arm',
  leg: 'a light wound in the leg',
  serious: 'a serious wound',
};

const DOWN = {
  stunned: 'Stunned, until he makes a reaction roll.',
  shocked: 'Down with shock, until he makes a reaction roll.',
  frozen: 'Frozen, until he makes a reaction roll.',
  spent: 'Spent. Each turn there is a 20% chance of going on.',
};

export function woundsOf({ id, wounds }: Man | Warrior): string {
  const each = wounds.map((wound, index) =>
    id === 'smith' && index === 0 && wound === 'arm'
      ? 'a light wound in the left arm'
      : WOUNDS[wound],
  );
  const kinds = [...new Set(each)].map((kind) => {
    const times = each.filter((other) => other === kind).length;
    return times === 1 ? kind : `${kind} (×${times})`;
  });
  return sentence(listed(kinds) || 'none');
}

export function nameOfRate({ die, halves }: Rate): string {
  return `${['', 'half of ', 'a quarter of '][halves]}${die}`;
}

export function mountOf(man: Man): string {
  const { mount, isMounted, isSprained } = man;
  const beast = mount && `${nameOfBeast(mount)}${mount.isLame ? ', lame' : ''}`;
  const afoot = `On foot${isSprained ? ', with a sprained ankle' : ''}${beast ? `, leading ${beast}` : ''}`;
  const how = isMounted && beast ? capitalised(beast) : afoot;
  return `${how}. Moves ${nameOfRate(rateOf(man, false))}.`;
}

export function armsOf({ firearm, loaded, rounds, carbines, hasWeapon }: Man): string {
  const arms = [
    firearm && `a ${firearm} (${loaded} loaded, ${rounds} spare)`,
    carbines > 0 && `${counted(carbines, 'loaded carbine')} that he found`,
    hasWeapon ? 'a hand weapon' : 'his fists',
  ];
  return sentence(listed(arms.filter((arm) => typeof arm === 'string')));
}

export function intentOf(state: Flight, man: Man): string {
  const { plan, failures } = man;
  if (man.fate) return fateOf(man);
  if (man.down) return DOWN[man.down];
  if (man.marsh) {
    return man.marsh === 'searching' ? 'Searching for his spectacles.' : 'Struggling in the marsh.';
  }
  if (failures > 0) {
    return `Carried by the current: ${failures} of the ${FAILURES_TO_DROWN} failures in a row that would drown him.`;
  }
  if (man.mount?.isSpent)
    return 'His mount is spent. Each turn there is a 20% chance of its going on.';
  if (isBlundering(man)) return 'Without his spectacles, he goes where his horse takes him.';
  if (man.isBolting) return 'In a panic, he can only flee.';
  if (plan && plan.action !== 'none') return `Means to ${ACTION_WORDS[plan.action][1]}.`;
  if (plan?.isOrdered && distance(plan.to, man.at) > 0) return 'Going where you have sent him.';
  return isInRiver(state.scenario.field, man.at) ? 'Crossing the river.' : 'Making for the river.';
}

export function intentOfWarrior(state: Flight, { id, status, target }: Warrior): string {
  const waits = partyOf(state, id)?.waits;
  const chasing = target ? `Going after ${nameOf(state, target)}.` : 'Looking for the nearest man.';
  const waiting = waits === 'behind' ? 'About to give chase.' : 'Waiting beside the trail.';
  return {
    up: waits ? waiting : chasing,
    grounded: 'Gone to ground, until he passes a morale test.',
    routing: 'Leaving by the nearest edge.',
    routed: 'He has left the field.',
    lamed: 'Wounded, he has given up the chase.',
    wounded: 'Wounded, he has given up the chase.',
    killed: 'Killed.',
  }[status];
}
