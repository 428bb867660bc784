import { type Chapter, listed, ours, printed, signed } from '../../../engine';
import { isMoralePrinted } from '../model/figures';
import type { Scenario } from '../model/scenario';
import type { Tables } from '../model/tables';
import { COMPANY } from '../rules/commands';
import { DANGER } from '../rules/council';
import { SHOTS } from '../rules/firing';
import { CONTACT } from '../rules/lookup';
import { ADVANCE } from '../rules/morale';
import { DIRE_FAILURES, WARY } from '../rules/plans';
import { ROUNDS } from '../rules/start';
import { PHASE_NAMES } from './questions';

export const CREDIT =
  'These rules come from the article by Al Winsbury, Ted Herbert and Mike Blake in *The Courier* 77.';

type Page = Chapter<keyof Tables>;
type Figures = Scenario['figures'];

function theMen(f: Figures): Page {
  return {
    title: 'The men',
    rules: [
      printed(
        'Twenty-seven men in nine groups must cross a table 16 feet long, and the river at its far end. Each group starts d100 percent of the way along the rear edge, and 2d6 inches in.',
      ),
      printed('Abilities are percentages, and higher is better. Threshold is a distance.'),
      ours(
        'To roll under an ability is to roll it or less. The values, arms, mounts, loose animals and starting throws come from the seed, and you can edit any man’s sheet. An inch is a yard.',
      ),
      printed(
        'Major Smith rides Black Eagle (2d6+2), with a light wound in the left arm. Coghill has a light leg wound: half move on foot, rounded up. Smith-Dorrien’s horse moves at half rate.',
      ),
      printed(
        'Brickhill may ride into marsh and lose his spectacles. If he is not out next turn he dismounts to search. Without them, his horse goes as a riderless one.',
      ),
      ours(
        'He risks the marsh each turn that he rides on land with his spectacles, and leaves it in the saddle. Without them he cannot guide a horse in the river either, but on land he may give it up and walk.',
      ),
      ours(
        `The game ends when every man is across or dead, or at nightfall on turn ${f.nightfall}.`,
      ),
    ],
    tables: ['marsh', 'marsh-exit', 'spectacles'],
  };
}

function theTurn(f: Figures): Page {
  const steps = Object.values(PHASE_NAMES).map((name, index) => `${index + 1} ${name}`);
  return {
    title: 'The turn and its events',
    rules: [
      printed(`${listed(steps)}.`),
      printed(
        'Distant fire wounds 99 times in 100. A man who falls, and a man or horse that slips, tests for injury, but the rider of a slipping horse stays up. A lame horse or a sprained ankle is half movement from then on. A spent man or horse stays put until a 20% reaction roll is made. Each found carbine is loaded half the time.',
      ),
      ours(
        'Macphail is missing from the printed list, so on 97–100 a d3 chooses among him, Vause and Masopha. A man who is dead or safe passes the lot to the next on the list.',
      ),
      ours(
        '“Man or horse” is the horse, if he is riding. A man who falls keeps the reins. One who loses his ammunition keeps what is in his firearm. The rider of a spent horse may wait, or give it up.',
      ),
      ours(
        'The wound from distant fire is at worst serious, and at least lames a mount. A slip at worst lames one.',
      ),
      ours(
        'Nobody has cartridges for the found carbines. He leaves the empty ones, fires the others before his own firearm, and throws each away once it is fired.',
      ),
      ours(
        'A warrior who springs from hiding strikes at once, and the man is surprised unless he rolls under Reaction. A man in the river passes that lot on.',
      ),
      printed('When Zulus enter, a second d100 says how far along that edge.'),
      ours(
        'The rear long edge is the top of the table. A long edge is measured only as far as the river.',
      ),
      ours(
        `${f.pursuers} parties of ${f.partySize} are out of the fight until they give chase after turn ${f.headStart}, and ${f.flankers} more wait beside the trail until a man comes within ${f.wakingRange} inches, or one of them falls or wavers.`,
      ),
    ],
    tables: ['event-check', 'event', 'zulu-numbers', 'random-fugitive'],
  };
}

function moving(f: Figures): Page {
  return {
    title: 'Moving',
    rules: [
      printed(
        'Officers, light troops and African infantry move d6+2; British infantry d6+1; Zulus d6+3; horses, impala and zebra 2d6; mules and oxen d6+2. A serious or leg wound halves the move, and a Zulu with one gives up the chase.',
      ),
      ours(
        'The three mounted infantrymen are British infantry, and the other men move as light troops. Halves round up. A sprain halves whatever he would move without it, but a second sprain, lameness or wound slows nobody further. Figures do not block a fugitive’s move.',
      ),
      printed(
        'Anything but moving away from Zulus or toward the river takes a bravery roll, every turn. A rider in difficult ground takes a riding roll, every turn.',
      ),
      ours(
        'Bravery is rolled under Move/surrender, and a man who fails it only runs. Dongas, slopes, rocks and marsh are difficult: on foot, roll under Move or go at half pace. Zulus ignore them.',
      ),
      printed(
        'Zulus never mount and never enter the river. They choose targets in this order: nearest threat, nearest enemy, red coats, other Europeans, Africans.',
      ),
      ours(
        `A threat is a man within ${f.threatRange} inches who fought this turn or last. The last three break ties, to the nearest inch. A party throws once for its move. A warrior who gives up the chase leaves the table.`,
      ),
    ],
    tables: ['stumble', 'injury'],
  };
}

const YOUR_MEN: Page = {
  title: 'Your men',
  rules: [
    printed('The men may be played singly, or in their groups.'),
    ours(
      'A man may take one action a turn as well as his move. A move that leaves him out of reach of the animal or the comrade cancels it, and so does a fall.',
    ),
    ours(
      `When a group follows one man, those within ${COMPANY} inches keep their places beside him as they can. Those further off, and all of them once he is at the water, go the same way on their own throws. If he stands still, so do they.`,
    ),
    ours(
      `“Go on until danger” stops for a warrior within ${DANGER.zulus} inches of one of your men, or the bank within ${DANGER.river}; for one of them who is drowning; and for any man whom one of them could help.`,
    ),
    ours(
      `Left to himself a man runs for the river, catches a horse or mule that he can reach, and shoots at Zulus within ${WARY} inches. With none so near, he helps a man who is down or has ${DIRE_FAILURES} failures in the water. He gives up a spent mount if Zulus are near, and Brickhill gives up a horse that has turned back with him.`,
    ),
  ],
  tables: [],
};

const ANIMALS: Page = {
  title: 'Loose animals',
  rules: [
    printed('A riderless animal turns to its own left or right, from the way that it faces.'),
    ours(
      'It faces the river at the start, and when it parts from a man who guided it. One that falls loses that move. One that reaches the table’s edge or the far bank is gone.',
    ),
    printed(
      'To catch a horse or mule, be in contact and roll under the mean of riding and agility; the same again in a later phase to mount. Both in one turn take half that mean, and a failure is a fall. Any other animal throws him, with a test for injury.',
    ),
    ours(
      `Contact is ${CONTACT} inches. An animal stands for a man who has reached it and means to catch it. The later phase is next turn’s. A man who leads a mount goes at his own pace.`,
    ),
  ],
  tables: ['loose-animal'],
};

const RIVER: Page = {
  title: 'The river',
  rules: [
    printed(
      'A swimmer who passes his roll makes half a d6, and an animal a d6. The current carries each a d6. A failure gives only the current, and lowers the next try by 10. A pass restores the ability. The fifth failure running drowns him.',
    ),
    ours(
      'These rates stand in place of a wounded man’s half move. A lame animal or a man with a sprain makes half of them, and one that is spent goes only with the current. A man who is down swims straight on, and can do nothing else.',
    ),
    ours(
      'A move ends on entering the water. The current does not carry anyone who has reached a bank, or past the table’s edge. A rider takes a riding roll each turn, or is swept off.',
    ),
    ours(
      'A comrade in contact may roll under Strength to get a fallen man up, or to hold up a swimmer, for whom it restores the ability as a pass does. In the water he reaches 6 inches further, since the current parts them. Helping is the only action there.',
    ),
  ],
  tables: [],
};

function fighting(f: Figures): Page {
  return {
    title: 'Fighting',
    rules: [
      ours(
        'The authors used their own unpublished rules for firing, melee, wounds, shock, falls, reaction and panic. These are ours.',
      ),
      ours(
        `To hit the nearest warrior in sight, roll under Rifle (to ${f.rifleRange} inches), Pistol (${f.pistolRange}) or, on foot, Throw (${f.throwRange}): ${signed(f.longRange)} at over half range, ${signed(f.inCover)} against cover, a swimmer or a man gone to ground, ${signed(f.eachWound)} for each wound, ${signed(f.onTheMove)} on the move, of which Fire control wins back its share.`,
      ),
      ours(
        `Rocks block sight, and so do two bushes. A carbine holds ${SHOTS.carbine} round and a revolver ${SHOTS.revolver}, and a man has ${ROUNDS} more. Reloading is an action, under Dexterity.`,
      ),
      ours(
        `Of every four warriors one is a veteran and one a novice, and the first of a party leads it. His skill is ${f.noviceSkill}, ${f.averageSkill} or ${f.veteranSkill}. He has ${f.spears} throwing spears, and one in ${f.gunEvery} has a muzzle-loader (${signed(f.oldGun)}), reloaded under half his skill. He shoots at his target unless they are hand to hand, which nobody is in the river.`,
      ),
      ours(
        `In melee, add half the difference between Weapons (or Fists) and the warrior’s skill: ${signed(f.mountedInMelee)} mounted, ${signed(f.helplessInMelee)} down or surprised, ${signed(f.outnumbered)} for each further opponent, ${signed(f.eachWound)} for each wound of his and ${signed(-f.eachWound)} for each of the warrior’s. Up to ${f.mostAttackers} strike at one man. To leave them he rolls under Agility, or Riding if mounted, or goes at half pace.`,
      ),
      ours(
        `A hit on a rider strikes his mount ${f.mountHit}% of the time. Strength adds to a wound in melee, and Agility takes from an injury, a point for every five above 50. A stone or a fist is ${signed(f.stoneWound)}. A second serious wound kills, whatever its cause.`,
      ),
    ],
    tables: ['melee', 'wound', 'mount-injury'],
  };
}

const NERVES: Page = {
  title: 'Shock and panic',
  rules: [
    ours(
      'After a wound, roll under Light wounds or Serious wounds, or go down. A man who is down rolls under Reaction each turn to get up. A warrior rolls under his skill, or goes to ground.',
    ),
    printed('An enemy inside a man’s threshold forces a panic test.'),
    ours(
      'It is a roll under Panic, each turn. A warrior who is routing frightens nobody, and is not shot at. A man with no firearm to drop, or who would freeze in the water, bolts.',
    ),
  ],
  tables: ['panic'],
};

function morale(f: Figures): Page {
  return {
    title: 'Zulu morale',
    rules: [
      printed(
        'A party tests when its leader is killed or seriously wounded; when half of it is seriously wounded, dead or routed, and at each such loss after; and when another of three or more routs in sight. Leaders test first, then veterans, average men and novices, and a rout counts at once.',
      ),
      (isMoralePrinted(f) ? printed : ours)(
        `The chance of failing is ${f.moraleBase}%: ${signed(f.moraleLeader)} leader lost, ${signed(f.moraleLoss)} each man lost, ${signed(f.moraleWounded)} wounded himself, ${signed(f.moraleFar)} over 20 yards from the enemy or ${signed(f.moraleNear)} within, ${signed(f.moraleVeteran)} veteran or average or ${signed(f.moraleNovice)} novice, ${signed(f.moraleOpen)} in the open or ${signed(f.moraleCover)} with cover to stay in or advance by, ${signed(f.moraleRouting)} each other party of three or more routing in sight, ${signed(f.moraleAdvancing)} each advancing.`,
      ),
      ours(
        `A lost leader also counts as a man lost. A party is routing, or advancing, when three of its men are. Cover to advance by lies within ${ADVANCE} inches, on his way to the nearest fugitive.`,
      ),
      printed(
        'Failing by more than 10, he routs to the nearest friendly edge. By less, he goes to ground until a later test.',
      ),
      ours(
        'Failing by exactly 10 is going to ground, and he tests again each turn. Every edge is friendly but the river’s. One test answers all that a party has suffered in a turn, and a cause that comes after it waits for the next turn’s. The signs for veteran and novice look reversed in print, and House rules can change them.',
      ),
    ],
    tables: [],
  };
}

export function chaptersOf({ figures: f }: Scenario): Page[] {
  return [
    theMen(f),
    theTurn(f),
    moving(f),
    YOUR_MEN,
    ANIMALS,
    RIVER,
    fighting(f),
    NERVES,
    morale(f),
  ];
}
