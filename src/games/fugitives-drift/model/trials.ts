import type { Heading, Trial } from '../../../engine';

// The rolls that have no table: tests of a chance, and dice thrown for their score.

type Words = [name: string, source: Heading['source'], when: string];

export const TRIALS = {
  bravery: ['Bravery', 'printed', 'To do anything but flee.', 'He does it', 'He dares not'],
  riding: ['Riding', 'printed', 'In hard ground.', 'He rides through', 'His mount falters'],
  footing: ['Footing', 'ours', 'On foot in hard ground.', 'He keeps his pace', 'Half pace'],
  'breaking-away': ['Breaking away', 'ours', 'To leave a melee.', 'He is clear', 'Half pace'],
  swimming: ['Swimming', 'printed', 'In the river.', 'He makes way', 'The current has him'],
  seat: ['Riding the river', 'ours', 'Mounted in the river.', 'He stays on', 'He is swept off'],
  catching: ['Catching', 'printed', 'In contact with an animal.', 'He has it', 'It shies away'],
  mounting: ['Mounting', 'printed', 'With a mount in hand.', 'He is up', 'It will not stand'],
  vaulting: ['Catching and mounting', 'printed', 'Both in one turn.', 'He is up', 'He falls'],
  helping: ['Helping', 'ours', 'In contact with a comrade.', 'He gets him up', 'He cannot'],
  reloading: ['Reloading', 'ours', 'With an empty firearm.', 'Loaded', 'He fumbles'],
  shot: ['A shot or a throw', 'ours', 'In range and in sight.', 'A hit', 'A miss'],
  'distant-fire': ['Distant fire', 'printed', 'By event.', 'A wound', 'A spent ball'],
  'mount-hit': ['Man or mount?', 'ours', 'When a rider is hit.', 'His mount', 'The man'],
  carbine: ['A found carbine', 'printed', 'For each of four.', 'Loaded', 'Empty'],
  shock: ['Wound shock', 'ours', 'After a wound.', 'He bears it', 'He goes down'],
  reaction: ['Reaction', 'ours', 'When down or ambushed.', 'He collects himself', 'He does not'],
  'second-wind': ['Second wind', 'printed', 'When spent.', 'He can go on', 'He stays put'],
  nerve: ['Panic test', 'ours', 'With an enemy inside his threshold.', 'He is steady', 'He panics'],
  morale: ['Zulu morale', 'printed', 'For each man of a shaken party.', 'He fails', 'He stands'],
} satisfies Record<string, [...Words, under: string, over: string]>;

export const THROWS = {
  pace: ['A move', 'printed', 'The inches that he may go.'],
  current: ['The current', 'printed', 'The inches that it carries him.'],
  along: ['Where they enter', 'printed', 'How far along that edge, in hundredths.'],
  'last-three': [
    'Which of the three?',
    'ours',
    'Macphail is missing from the printed list, so we give him a share of its last row: 1 Macphail, 2 Vause, 3 Masopha.',
  ],
} satisfies Record<string, Words>;

export type TrialId = keyof typeof TRIALS;

export function trial(id: TrialId): Trial {
  const [name, source, when, under, over] = TRIALS[id];
  return { id, name, source, when, under, over };
}

export function heading(id: keyof typeof THROWS): Heading {
  const [name, source, when] = THROWS[id];
  return { id, name, source, when };
}
