import { whole } from '../../../engine';

const percent = (label: string, value: number): ReturnType<typeof whole> =>
  whole(label, value, 0, 100);
const modifier = (label: string, value: number): ReturnType<typeof whole> =>
  whole(label, value, -100, 100);

export const FIGURES = {
  pursuers: whole('Zulu parties behind the fugitives at the start', 3, 0, 8),
  headStart: whole('Turns before those parties give chase', 2, 0, 20),
  flankers: whole('Zulu parties waiting beside the trail', 3, 0, 8),
  partySize: whole('Warriors in each of those parties', 5, 1, 24),
  wakingRange: whole('Inches at which a waiting party gives chase', 26, 1, 200),
  threatRange: whole('Inches within which a man who fights is a threat', 18, 0, 200),
  nightfall: whole('The turn on which night ends the chase', 120, 10, 500),
  noviceSkill: percent('Skill of a novice warrior', 40),
  averageSkill: percent('Skill of an average warrior', 50),
  veteranSkill: percent('Skill of a veteran warrior', 60),
  gunEvery: whole('One warrior in this many has a gun', 5, 1, 100),
  spears: whole('Throwing spears that a warrior carries', 2, 0, 10),
  rifleRange: whole('Range of a carbine or a gun, in inches', 36, 1, 200),
  pistolRange: whole('Range of a revolver, in inches', 12, 1, 200),
  throwRange: whole('Range of a spear or a stone, in inches', 8, 1, 200),
  longRange: modifier('To hit: at over half the range', -15),
  onTheMove: modifier('To hit: firing on the move', -25),
  inCover: modifier('To hit: a target in cover or in the water', -15),
  oldGun: modifier('To hit: a warrior’s muzzle-loader', -10),
  eachWound: modifier('To hit, and in melee: each wound of his own', -10),
  mountedInMelee: modifier('In melee: mounted', 10),
  helplessInMelee: modifier('In melee: down, or taken by surprise', -25),
  outnumbered: modifier('In melee: each opponent after the first', -5),
  mostAttackers: whole('Warriors who can strike at one man in a turn', 3, 1, 8),
  stoneWound: modifier('To wound: a stone or a fist', -30),
  mountHit: percent('Chance that a hit on a rider strikes his mount', 35),
  moraleBase: modifier('Zulu morale, printed: the chance of failing', 5),
  moraleLeader: modifier('Zulu morale, printed: leader lost', 20),
  moraleLoss: modifier('Zulu morale, printed: each man lost', 5),
  moraleWounded: modifier('Zulu morale, printed: wounded himself', 10),
  moraleFar: modifier('Zulu morale, printed: over 20 yards from the enemy', 10),
  moraleNear: modifier('Zulu morale, printed: within 20 yards', -10),
  moraleVeteran: modifier('Zulu morale, printed: veteran or average', 10),
  moraleNovice: modifier('Zulu morale, printed: novice', -10),
  moraleOpen: modifier('Zulu morale, printed: in the open', 10),
  moraleCover: modifier('Zulu morale, printed: in cover', -10),
  moraleRouting: modifier('Zulu morale, printed: each party routing in sight', 10),
  moraleAdvancing: modifier('Zulu morale, printed: each party advancing in sight', -5),
};

export function isMoralePrinted(figures: Record<string, number>): boolean {
  return Object.entries(FIGURES).every(
    ([id, { value }]) => !id.startsWith('morale') || figures[id] === value,
  );
}
