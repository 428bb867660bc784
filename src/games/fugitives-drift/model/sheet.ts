import * as z from 'zod/mini';
import { between, mapValues } from '../../../engine';

/** Each is a percentage, higher for better, but for the threshold, which is in inches. */
export const ABILITIES = {
  bravery: { name: 'Move/surrender', use: 'To do anything but flee' },
  agility: { name: 'Agility', use: 'To catch a horse, and to fall well' },
  move: { name: 'Move', use: 'To keep his pace on foot in hard ground' },
  riding: { name: 'Riding', use: 'In hard ground and the river, and to catch a horse' },
  dexterity: { name: 'Dexterity', use: 'To reload' },
  fireControl: { name: 'Fire control', use: 'Wins back what he loses by firing on the move' },
  rifle: { name: 'Rifle', use: 'To hit with a carbine' },
  pistol: { name: 'Pistol', use: 'To hit with a revolver' },
  throw: { name: 'Throw', use: 'To hit with a stone' },
  weapons: { name: 'Weapons', use: 'In melee, with a hand weapon' },
  fists: { name: 'Fists', use: 'In melee, without one' },
  strength: { name: 'Strength', use: 'Weight of his blows, and to help a comrade' },
  seriousWounds: { name: 'Serious wounds', use: 'To bear the shock of one' },
  lightWounds: { name: 'Light wounds', use: 'To bear the shock of one' },
  reaction: { name: 'Reaction', use: 'To collect himself, and to meet an ambush' },
  panic: { name: 'Panic', use: 'To keep his head' },
  swimming: { name: 'Swimming', use: 'Each turn in the river' },
  threshold: { name: 'Threshold', use: 'In inches: an enemy inside it tests his panic' },
};

export type Ability = keyof typeof ABILITIES;
export type Sheet = Record<Ability, number>;

export const ABILITY_IDS = Object.keys(ABILITIES) as Ability[];
export const BEST = 100;

export const sheetSchema = z.object(mapValues(ABILITIES, () => between(0, BEST)));
