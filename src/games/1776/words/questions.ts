import {
  capitalised,
  type Question,
  type RollQuestion,
  type Table,
  tablesIn,
  totalOf,
} from '../../../engine';
import { locationOf, placeName } from '../model/chart';
import type { Force } from '../model/pieces';
import type { War } from '../model/state';
import { CARD_NAMES } from '../model/tables';
import { strengthOf } from '../model/units';
import { aggressionOf } from '../rules/aggression';
import { CHECK_NAMES } from '../rules/checks';
import { foeOf, forceOf } from '../rules/lookup';
import { scoutingStrength } from '../rules/scouting';
import { BOARD_NEEDED, tellNumber } from './chronicle';
import { forceName, whereIs } from './names';

interface Explanation {
  title: string;
  why: string;
}

const PLAIN: Record<string, Explanation> = {
  'set-up': {
    title: 'Set up the board for April 1776',
    why: `${BOARD_NEEDED} You are the British.`,
  },
  'whom-to-scout': {
    title: 'A. Will you scout?',
    why: 'An army on the chart cannot be attacked. If your scouts find it, it goes on the board.',
  },
  'british-move': {
    title: 'B. Move the British',
    why: 'Move on the board, and tell the app of any force that changes town.',
  },
  reach: {
    title: 'Which towns are one move apart, or less?',
    why: 'Count the hexes on your board, and tick each pair that is. The ticks so far are a guess from the miles. No pair is asked twice.',
  },
  'any-reinforcements': {
    title: 'Any American reinforcements?',
    why: 'Work them out by the board game’s rules. Add British ones when you move.',
  },
  reinforcements: {
    title: 'American reinforcements',
    why: 'They join their area’s army, or form one.',
  },
  chores: { title: 'Bring the board up to date', why: 'The month ends when you have.' },
};

const OUTNUMBERED = { name: 'Evade roll at 1:4', source: 'ours' } as const;

export function questionsOf({ scenario }: War): Pick<Table, 'id' | 'name' | 'source'>[] {
  const checks = Object.entries(CHECK_NAMES).map(([id, name]) => ({
    id,
    name,
    source: 'printed' as const,
    variants: { outnumbered: OUTNUMBERED },
  }));
  return [...checks, ...tablesIn(scenario)];
}

export function nameOf(state: War, id: string): string {
  const force = forceOf(state, id);
  return force
    ? forceName(force)
    : id.startsWith('force-')
      ? 'a force that is gone'
      : placeName(id);
}

function whyRolled(state: War, { id, table, parts }: RollQuestion, force: Force): string {
  const who = capitalised(forceName(force));
  const [task] = state.queue;
  const total = String(totalOf(parts ?? [])).replace('-', '−');
  const foe = foeOf(state, force);
  if (id === 'evade' && foe)
    return `${who} gets away on a score over its number. It has ${tellNumber(aggressionOf(state, force, foe))}.`;
  const lead = task?.step === 'waver' ? 'The battle goes on only if the Americans will. ' : '';
  if (parts)
    return `${lead}${who} has an aggression number of ${total}, which is the sum of these:`;
  if (id === 'scouting')
    return `Your scouts, of strength ${scoutingStrength(state, force.at)}, search ${placeName(force.at)} for ${forceName(force)}.`;
  if (task?.step !== 'raid') return `${who}. ${table.when}`;
  const raiders = forceOf(state, task.by);
  return `${who} is raided ${raiders ? `by ${forceName(raiders)}` : 'in the open, with no modifiers'}.`;
}

export function explain(state: War, question: Question): Explanation {
  const plain = PLAIN[question.id];
  if (plain) return plain;
  const force = forceOf(state, question.subject);
  const who = force ? capitalised(forceName(force)) : '';
  if (question.kind === 'roll') {
    return {
      title: question.table.name,
      why: force ? whyRolled(state, question, force) : question.table.when,
    };
  }
  if (!force) return { title: 'The board', why: '' };
  const foe = foeOf(state, force);
  const odds = foe ? `${who} has ${tellNumber(aggressionOf(state, force, foe))}.` : '';
  const [task] = state.queue;
  const round = `Battle ${whereIs(force)}, round ${task && 'round' in task ? task.round : 1}`;
  const stance = `The Americans ${force.isAttacking ? 'attack' : 'defend'}`;
  if (task?.step === 'losses') {
    const strengths = `${strengthOf(force.units)} SP against your ${strengthOf(foe?.units ?? {})}`;
    const cards = `${CARD_NAMES[task.british]} against their ${CARD_NAMES[task.american]}`;
    return {
      title: `Your ${cards}`,
      why: `${round}. ${stance}, with ${strengths}. Settle it by the board game’s tables, and enter the losses.`,
    };
  }
  if (question.id === 'british-card')
    return { title: `${round}: pick your card`, why: `${stance}. ${odds}` };
  if (question.id === 'british-attack')
    return { title: `C. Do you attack ${whereIs(force)}?`, why: odds };
  return {
    title: `Do the British control ${placeName(locationOf(force.at).area)}?`,
    why: 'Go by the board game’s rule. It decides which way the army moves.',
  };
}
