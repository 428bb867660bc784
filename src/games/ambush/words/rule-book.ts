import { type Chapter, onlyIf, ours, printed } from '../../../engine';
import type { Scenario } from '../model/scenario';
import { hidesCannon, withoutCannon } from '../rules/cover';
import { CONTACT } from '../rules/goals';
import { STAND_OFF } from '../rules/hidden-side';

export const CREDIT =
  'The tests for cover and surprise come from an article on woodland ambushes in *Lone Warrior* 106, which leaves moving, firing and reaction to the player.';

type Page = Chapter<keyof Scenario['tables']>;

function hiding(scenario: Scenario): Page {
  const { figures, tables, way } = scenario;
  const hasCannon = hidesCannon(scenario);
  const onlyOnce =
    way === 'screen'
      ? 'A move stops at the point where a test finds someone, even a move to the rear.'
      : 'A move stops at the point where a test finds someone. A piece is known by its name or number in the list, whatever its capitals or the style of its quotes and dashes.';
  return {
    title: 'Cover and surprise',
    rules: [
      printed(
        'The table is thick with cover. Trees, bushes and logs are small; long walls, buildings and rocks are large.',
      ),
      printed('A piece is tested when an advancing figure comes within musket range of it.'),
      ours(
        'Each piece is tested once. Of several that come into range together, the nearest is first.',
      ),
      ours(onlyOnce),
      ...onlyIf(
        hasCannon,
        printed('As an option, a 20 for large cover is a concealed light cannon.'),
        ours(`A hidden cannon has a crew of ${figures.crew}.`),
      ),
      ours('If you pick a row and throw no die, a die is thrown for how many are hidden.'),
      printed('Each group that is found rolls for surprise, and fires any free volleys.'),
      printed('The advancing troops then test their reaction, and may go on.'),
    ],
    tables: ['small-cover', 'large-cover', 'surprise'],
    recast: hasCannon ? [] : [tables['small-cover'], tables['large-cover']].map(withoutCannon),
  };
}

function nerve({ figures, way }: Scenario): Page {
  return {
    title: 'Reaction',
    rules: [
      ours(
        `Add 1 to the d100 for each hundredth of the side that has been lost, and take off ${figures.steadiness} for steady troops.`,
      ),
      ...(way === 'screen'
        ? []
        : [
            ours(
              'You say how much is lost, or test by your own rules. Even a break leaves it to you to finish the game.',
            ),
          ]),
    ],
    tables: ['reaction'],
  };
}

function onScreen(scenario: Scenario): Page[] {
  const { figures, objective, advancing, hidden } = scenario;
  const { move, musket, rush, overshoot, cannonDice, sheltered, shock, daylight } = figures;
  const reaction = nerve(scenario);
  return [
    {
      title: 'Moving',
      rules: [
        ours(
          `A figure moves ${move} inches, or half that through water, except by the track. He goes round buildings, and nothing else slows him.`,
        ),
        ours(
          'Move single figures first, if you wish. Then give the party one order, which ends its move.',
        ),
        ours(
          'A line brings more muskets to bear. A file passes fewer pieces of cover, and shows the enemy fewer men.',
        ),
        ours(
          'On “Take cover” each makes for tall grass, or for a tested piece that no enemy holds.',
        ),
        ours(
          'After an ambush, men who press on take a fresh order, with the inches that they have left.',
        ),
      ],
      tables: [],
    },
    {
      title: 'Fire and hand to hand',
      rules: [
        ours(
          `A musket carries ${musket} inches. A figure fires if he has gone no more than half a move, counted from the last ambush if there was one. On “Halt and fire” he steps up that far for a shot${figures.aim > 0 ? `, and adds ${figures.aim} to his die` : ''}.`,
        ),
        ours(
          'One tree or bush in the way counts as cover. Two, or a building or rocks, block the shot. A group inside the objective’s ring is always in cover.',
        ),
        ours('Each man fires at the group that you have marked if he can, or else at the nearest.'),
        ...onlyIf(
          hidesCannon(scenario) || advancing.hasCannon,
          ours(
            `A cannon throws ${cannonDice} dice. A hidden crew that falls back leaves it behind. The advancing side’s is served by one figure, and is lost with him.`,
          ),
        ),
        ours(
          `The hidden side aims a die at each man in range, the nearest first, and round again if it has more. A man hit twice falls once. Its free volleys carry ${overshoot} inches further, and nothing blocks them, but one that has nobody left in range is lost.`,
        ),
        ours(
          `Men who close in go ${rush} inches further, and do not fire. The group strikes first, and then those who came within ${CONTACT} inches of it.`,
        ),
      ],
      tables: ['fire-open', 'fire-cover', 'melee'],
    },
    {
      ...reaction,
      rules: [
        ...reaction.rules,
        ours(
          `Take off ${sheltered} more if most are in cover. Men who go to ground stay there until their next chance to fire is past, whatever a second ambush brings, and count as in cover until they move. Men who fall back do not fire.`,
        ),
        ours(
          'The advancing side also tests at the end of any move in which it has had fresh losses.',
        ),
        ours(
          `A hidden group tests after losses, or the fire of ${figures.outgunned} times its number, adding the share of it that is lost, and ${shock} after hand to hand.`,
        ),
        ours(
          `A group with nobody to fire at may stalk the party to within ${STAND_OFF} inches, unless it has a cannon or holds the objective. A group that moves ends in cover if there is some near.`,
        ),
      ],
      tables: ['reaction', 'hidden-reaction', 'stalking'],
    },
    {
      title: 'Winning',
      rules: [
        printed(
          'In the article’s game, rangers advance through the forest to take a French village.',
        ),
        ours(
          `The advancing side wins with half its standing figures inside the ring at ${objective.name}, and no enemy there. It loses if it breaks.`,
        ),
        ours(
          `Night falls after move ${daylight}. That is ${hidden.figures === null ? 'a defeat' : 'a draw'}.`,
        ),
        ours(
          'In a campaign’s fight the hidden figures never exceed the war party: the last piece holds only those who are left, and no more are tested. Those still unfound wait at the objective, in cover but with no surprise. There is one cannon at most, if that side has one, and the fight is also won when none of them is left.',
        ),
      ],
      tables: [],
    },
  ];
}

export function chaptersOf(scenario: Scenario): Page[] {
  const rest = scenario.way === 'screen' ? onScreen(scenario) : [nerve(scenario)];
  return [hiding(scenario), ...rest];
}
