import { type Chapter, listed, ours, printed } from '../../../engine';
import { CHART, placeName, priorityOf, priorityTownsIn } from '../model/chart';
import type { Scenario } from '../model/scenario';

export const CREDIT =
  'These rules come from Godfrey Bailey’s articles in *Lone Warrior* 112 and 113.';

function chartInWords(): Chapter['rules'] {
  return CHART.filter(({ level }) => level > 0).map((location) =>
    printed(
      `The priorities of ${placeName(location.id)}: ${listed(priorityTownsIn(location).map((town) => `${placeName(town)} (${priorityOf(town)})`))}.`,
    ),
  );
}

export function chaptersOf({ figures, tables }: Scenario): Chapter[] {
  const ids = (start: RegExp): string[] => Object.keys(tables).filter((id) => start.test(id));
  return [
    {
      title: 'The month',
      rules: [
        ours(
          'You need Avalon Hill’s 1776. Its map, movement and combat results stay on your table, and none of them is in this app.',
        ),
        printed(
          'A scouting, B British movement, C British combat, D American contact, E American off-board movement, F American movement, G American combat.',
        ),
        ours(
          'In the set-up, regulars, militia, dragoons and Native allies are read as strength points, and the other letters as supplies, magazines, artillery, forts, bateaux and ships.',
        ),
        ours(
          `Months run from April 1776 to December 1780, with ${figures.winterMonths} of winter a year. Every ${figures.reinforceEvery} months you are asked for American reinforcements, which join their area’s army.`,
        ),
      ],
      tables: [],
    },
    {
      title: 'The chart',
      rules: [
        printed(
          'An army in a location is off the board and cannot be attacked. The location’s number is the least strength that can operate there. In location 0 an army neither attacks nor is scouted.',
        ),
        printed(
          'A town’s priority counts only while the British garrison it or stand within one move of it.',
        ),
        ours(
          `A force in the field near a town is within one move of it. You are asked once about other towns within ${figures.farthestMove} miles. The check is against the town’s garrison, or else the nearest force.`,
        ),
        ...chartInWords(),
      ],
      tables: [],
    },
    {
      title: 'Aggression',
      rules: [
        printed(
          'By Americans to British, the number is 5 from 3:1, 4 from 3:2, 3 from 1:2, and 2 at 1:3. At 6:1 the British are eliminated. At 1:4 the army goes straight to the evade roll.',
        ),
        printed(
          'Add 3 in December 1780, 1 for each American artillery against a fort or entrenchment, 1 for regulars against militia, and 1 when entrenched.',
        ),
        printed(
          'Take 1 for each British artillery in a fort or entrenchment, 1 for militia against regulars, 1 against an entrenchment, 1 with only one supply, and 2 in winter.',
        ),
        printed(
          'Battle check: it fights on the number or less. Battle/raid check: it fights on less, and raids on the number itself.',
        ),
        printed(
          'Battle/evade check: it fights on the number or less. Otherwise it evades if a second die, less the British light infantry, dragoons and Native allies, is over the number.',
        ),
        ours(
          'Ratios round down. A force is regulars or militia by its larger part, and regulars on a tie. A magazine is two supplies, and no supply counts as only one. At 1:4 the evade roll is against 1, modified, and the army starts no fight. An army that fails to evade on being attacked fights.',
        ),
      ],
      tables: [],
    },
    {
      title: 'Scouting',
      rules: [
        printed(
          'Scouting strength is the light infantry (one for each full ten regulars), dragoons and Native allies in a location’s towns, plus its raids of last month. A die at or under it finds the army, and a second names the town.',
        ),
        printed(
          'If no British are present, the army goes in its own fort there, or else in the town. Otherwise it is placed within one hex. If it did not move on the chart, it is entrenched.',
        ),
        ours(
          'Only British troops in the town itself count as present. Evading to the chart is not a move on it. An army that began in Canada is sought as if it came from New England.',
        ),
      ],
      tables: ids(/^found-/),
    },
    {
      title: 'Battles',
      rules: [
        printed(
          'Entering an army’s hex calls for a battle/evade check. To start a fight as defenders, or to go on with one, the Americans need a battle check, and another after any round that lowers their number.',
        ),
        printed(
          'You pick a tactical card. Theirs is a die with the aggression modifiers reversed. An army that withdraws evades to the chart.',
        ),
        ours(
          `The check to go on is first made after round 1, unless they began the fight as defenders by one. If it fails the battle ends, and both sides stay in the hex. At 1:4 it cannot be passed: an army makes the evade roll, and the battle ends either way. A battle is broken off after ${figures.mostRounds} rounds.`,
        ),
        ours(
          'An army that is caught at 1:4 takes its card at 1:3. So does a garrison, which never evades: when it withdraws it keeps to its fort, and the battle ends. An army of 1 SP in a fort is its garrison.',
        ),
        ours(
          'A fort or stores with no troops go to the enemy troops in their hex, and ships do not. An entrenchment lasts while troops stay in it. With no enemy left in the hex, a beaten side’s stores are removed, and so is an American fort.',
        ),
      ],
      tables: ids(/^(tactics-|flank)/),
    },
    {
      title: 'Contact and raids',
      rules: [
        printed(
          'Each army on the chart makes a battle/raid check against each priority, forts first, until one succeeds. For a battle it is placed in the town. In December 1780 it fights the first without a roll.',
        ),
        printed(
          'A small British force in the open is raided on a 1 or 2, without modifiers. A magazine that loses a supply becomes a supply unit. Artillery, bateaux, supplies and magazines left without troops are captured.',
        ),
        ours(
          `A small force has under ${figures.smallForce} SP, did not move by bateau, and is not in a town. A raid’s 5 is read as one supply. A raid takes militia first and dragoons last. What it captures goes to the area’s army if that is on the chart, and otherwise out of play. A priority has a fort whoever holds it.`,
        ),
      ],
      tables: ['raid', 'small-force'],
    },
    {
      title: 'American movement',
      rules: [
        printed(
          'The Americans keep one army in each area and a garrison in each fort. Detachments move one location toward their area’s army.',
        ),
        printed(
          'An army goes up if it has the strength for the next location, or if it is in location 5, the British control the area and its number is under 1. Otherwise it goes down if it lacks the strength for its location, has no priorities there, or its number is under 1.',
        ),
        printed(
          'It never goes up with no priority above it, unless a French battle fleet is in a higher location. When going up changes area, half of it goes.',
        ),
        printed(
          'Before going down from 15 it destroys a fort that it holds. Before going down from 10 or 5 it builds one, if it has a spare Continental or French regular, an artillery, a supply and 5 SP for the garrison, who get another artillery and supply if there are any.',
        ),
        printed(
          'An army on the board makes a battle check for each priority within one move, and marches on the first that succeeds. If all fail it evades to the chart and moves there.',
        ),
        ours(
          'Its number for moving is its best against the location’s priorities, and 1:4 counts as under 1. The links below are ours. It rolls only among the ways up that lead to a priority or to the French fleet.',
        ),
        ours(
          'A new fort uses up the artillery and the supply, and stands in the location’s first empty town. An army that leaves a fort leaves 5 SP in it, or half if it has under 10. With under 10 SP and nothing within one move, it stays in the fort.',
        ),
      ],
      tables: ids(/^(up|down)-/),
    },
  ];
}
