import { counted, sentence, tellHouseRules } from '../../../engine';
import type { FlightEntry, Fortune, Weapon } from '../model/events';
import type { Origin, Wound } from '../model/pieces';
import { isManId } from '../model/roster';
import type { Flight } from '../model/state';
import { aBeast, CAUSES, nameOf, ORIGINS } from './names';
import { headlineFor } from './verdict';

/** Each follows his name. */
const FORTUNES: Record<Fortune, string> = {
  'spent-ball': ' is struck by a spent ball, and is unhurt',
  strap: '’s girth breaks, and he falls',
  tripped: ' trips over a broken strap',
  'lame-mount': '’s mount goes lame',
  sprained: ' sprains an ankle',
  'mount-slipped': '’s mount slips, but he stays in the saddle',
  slipped: ' slips on the stones',
  ammunition: ' loses his ammunition',
  firearm: ' drops his firearm',
  weapon: ' drops his hand weapon, and has only his fists',
  'nothing-lost': ' stumbles, but has nothing of that kind left to lose',
  spent: ' is spent, and can go no further for now',
  'mount-spent': '’s mount is spent, and stands still',
  hiding: ' is sprung upon by a warrior who lay hidden',
  bogged: ' rides into a marsh and loses his spectacles',
  out: ' gets clear of the marsh',
  searching: ' dismounts in the marsh to look for his spectacles',
  found: ' finds his spectacles',
  'given-up': ' gives up his spectacles for lost',
  'mount-fell': '’s horse, unguided, falls with him',
  daunted: ' thinks better of it, and makes for the river',
  'dares-not': ' thinks better of it',
  slowed: ' is slowed by the ground',
  refused: '’s mount refuses the ground',
  unseated: ' falls in the broken ground, but keeps hold of the reins',
  thrown: ' is thrown in the broken ground, and his mount runs loose',
  stunned: ' lies stunned',
  shocked: ' goes down with the shock of his wound',
  'in-river': ' plunges into the Buffalo',
  'swept-off': ' is swept from the saddle by the current',
  floundering: ' makes no way, and is carried downstream',
  sinking: ' is near the end of his strength in the water',
  drowned: ' is drowned in the Buffalo',
  across: ' climbs out on the Natal bank',
  shied: ' reaches for the animal, and it shies away',
  unmounted: ' cannot get into the saddle',
  'missed-vault': ' leaps for a loose animal, and falls',
  dismounted: ' dismounts, and lets his mount go',
  'let-go': ' lets his mount go',
  reloaded: ' reloads',
  fumbled: ' fumbles his cartridges',
  'no-chance': ' cannot get near enough',
  'no-target': ' has nobody in range and in sight',
  parried: ' turns a thrust aside',
  'mount-grazed': '’s mount is grazed, and goes on',
  'mount-lamed': '’s mount is hurt, and goes lame',
  'mount-down': '’s mount goes down under him',
  recovered: ' is able to go on',
  bolts: ' loses his head, and can think only of the river',
  drops: ' drops his firearm in his haste',
  freezes: ' stops, unable to move',
  benighted: ' is still on the Zulu bank when night falls',
};

const WOUNDED: Record<Wound, string> = {
  body: 'lightly wounded',
  arm: 'wounded in the arm',
  leg: 'wounded in the leg',
  serious: 'seriously wounded',
};

const ENTRIES: Record<Origin, string> = {
  rear: 'come on from the direction of the camp',
  horn: 'of the right horn come in on the flank',
  front: 'come in on the near flank',
  bank: 'come along the river bank',
  hiding: 'rise from hiding',
};

const MISSES: Record<Weapon, string> = {
  carbine: 'fires',
  revolver: 'fires',
  gun: 'fires',
  spear: 'throws a spear',
  stone: 'throws a stone',
};

const WAVERING = { grounded: 'goes to ground', routing: 'turns back' };

type Blow = Extract<FlightEntry, { type: 'wounded' | 'killed' }>;

function tellBlow(state: Flight, entry: Blow): string {
  const { subject, by, cause } = entry;
  const harm = entry.type === 'killed' ? 'killed' : WOUNDED[entry.wound];
  const who = nameOf(state, subject);
  if (by === null || !isManId(by)) return `${who} is ${harm} ${CAUSES[cause]}`;
  const striker = nameOf(state, by);
  const blow = cause === 'melee' ? `${CAUSES.melee} with ${striker}` : `by ${striker}’s ${cause}`;
  const givesUp = entry.type === 'wounded' && ['leg', 'serious'].includes(entry.wound);
  return `${who} is ${harm} ${blow}${givesUp ? ', and gives up the chase' : ''}`;
}

function clauseFor(state: Flight, entry: FlightEntry): string | null {
  const who = nameOf(state, entry.subject);
  switch (entry.type) {
    case 'begun':
      return 'the Zulu army has taken the camp at Isandlwana and cut the road to Rorke’s Drift. Twenty-seven men turn for the Buffalo River';
    case 'no-event':
      return 'the alarm comes to nothing';
    case 'befell':
      return who + FORTUNES[entry.what];
    case 'carbines':
      return `${who} finds four Swinburne-Henry carbines, ${entry.loaded || 'none'} of them loaded`;
    case 'entered':
      return `${counted(entry.warriors, 'warrior')} ${ENTRIES[entry.origin]}`;
    case 'gave-chase':
      return `${counted(entry.warriors, 'warrior')} ${ORIGINS[entry.origin]} ${entry.warriors === 1 ? 'takes' : 'take'} up the chase`;
    case 'animal':
      if (entry.deed === 'thrown')
        return `${who} gets astride ${aBeast(entry.species)}, which throws him`;
      return entry.deed === 'caught'
        ? `${who} catches a loose ${entry.species}`
        : `${who} gets into the saddle`;
    case 'helped':
      return `${who} ${entry.isDone ? 'stops and gets hold of' : 'tries in vain to help'} ${nameOf(state, entry.comrade)}`;
    case 'shot':
      if (!entry.isTold) return null;
      return `${who} ${MISSES[entry.weapon]} at ${nameOf(state, entry.target)}, and misses`;
    case 'wounded':
    case 'killed':
      return tellBlow(state, entry);
    case 'wavered':
      return entry.does === 'up' ? null : `${who} ${WAVERING[entry.does]}`;
    case 'end':
      return headlineFor(entry.across);
    default:
      return null;
  }
}

export function tell(state: Flight, entry: FlightEntry): string | null {
  const clause = clauseFor(state, entry);
  return clause === null ? tellHouseRules(entry) : sentence(clause);
}
