import { ourTable, printedTable } from '../../../engine';
import { LOTS, type ManId, personOf } from './roster';

export const TABLES = {
  'event-check': printedTable(
    { id: 'event-check', name: 'Event check', when: 'As each turn opens.', die: 'd100' },
    [10, 'event', 'An event'],
    [100, 'none', 'None'],
  ),
  event: printedTable(
    {
      id: 'event',
      name: 'Event',
      when: 'When there is one. “A man” is a random fugitive.',
      die: 'd100',
    },
    [1, 'killed', 'A man is killed by distant fire'],
    [2, 'hit', 'A man or his mount is hit by distant fire'],
    [3, 'strap', 'A strap breaks, and he falls'],
    [4, 'lame', 'A lame horse or a sprained ankle'],
    [5, 'slip', 'Man or horse slips'],
    [6, 'ammunition', 'He loses his ammunition'],
    [7, 'firearm', 'He drops his firearm'],
    [8, 'weapon', 'He drops his hand weapon'],
    [9, 'spent', 'Man or horse is spent'],
    [10, 'carbines', 'He finds four Swinburne-Henry carbines'],
    [25, 'rear', 'Zulus enter at the rear short edge'],
    [45, 'horn', 'The right horn enters on the rear long edge'],
    [51, 'front', 'Zulus enter on the front long edge'],
    [55, 'bank', 'Zulus enter along the river bank'],
    [60, 'hiding', 'A warrior springs on a man from hiding'],
    [100, 'nothing', 'Nothing'],
  ),
  'zulu-numbers': printedTable(
    { id: 'zulu-numbers', name: 'Zulu numbers', when: 'When a party enters.', die: 'd100' },
    ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((men, row): [number, string, string] => [
      10 * (row + 1),
      String(men),
      `${men} warriors`,
    ]),
    [99, '12', '12 warriors'],
    [100, '24', '24 warriors'],
  ),
  'random-fugitive': printedTable<ManId | 'last-three'>(
    {
      id: 'random-fugitive',
      name: 'A random fugitive',
      when: 'When an event falls on a man.',
      die: 'd100',
    },
    ...LOTS.slice(0, 24).map((id, row): [number, ManId, string] => [
      4 * (row + 1),
      id,
      personOf(id).surname,
    ]),
    [100, 'last-three', 'Vause and Masopha'],
  ),
  'loose-animal': printedTable(
    {
      id: 'loose-animal',
      name: 'A loose animal',
      when: 'Each turn, for each animal that nobody guides, from the way that it faces.',
      die: 'd100',
    },
    [10, 'hard-left', '90° left'],
    [30, 'left', '45° left'],
    [69, 'straight', 'Straight on'],
    [89, 'right', '45° right'],
    [99, 'hard-right', '90° right'],
    [100, 'falls', 'It falls, and a rider tests for injury'],
  ),
  marsh: printedTable(
    {
      id: 'marsh',
      name: 'Brickhill and the marsh',
      when: 'For Brickhill, as he rides with his spectacles.',
      die: 'd100',
    },
    [99, 'firm', 'Firm ground'],
    [100, 'bogged', 'He rides into marsh and loses them'],
  ),
  'marsh-exit': printedTable(
    {
      id: 'marsh-exit',
      name: 'Leaving the marsh',
      when: 'The turn after, and each turn once his search is over.',
      die: 'd100',
    },
    [50, 'out', 'He gets out'],
    [100, 'stuck', 'He does not'],
  ),
  spectacles: printedTable(
    {
      id: 'spectacles',
      name: 'Brickhill’s spectacles',
      when: 'Each turn that he searches.',
      die: 'd100',
    },
    [10, 'found', 'He finds them'],
    [89, 'searching', 'He searches on'],
    [100, 'given-up', 'He gives up'],
  ),
  stumble: ourTable(
    {
      id: 'stumble',
      name: 'A failed riding roll',
      when: 'For a rider in hard ground.',
      die: 'd100',
    },
    [65, 'slowed', 'He picks his way, at half pace'],
    [88, 'refused', 'His mount refuses'],
    [96, 'unseated', 'He falls, but keeps the reins'],
    [100, 'thrown', 'He falls, and his mount runs loose'],
  ),
  injury: ourTable(
    { id: 'injury', name: 'Injury', when: 'After a fall or a slip. Agility helps.', die: 'd100' },
    [60, 'unhurt', 'Unhurt'],
    [80, 'stunned', 'Stunned'],
    [88, 'arm', 'A light wound in the arm'],
    [96, 'leg', 'A light wound in the leg'],
    [100, 'serious', 'A serious wound'],
  ),
  melee: ourTable(
    {
      id: 'melee',
      name: 'Melee',
      when: 'For each warrior in contact with a man. High is good for the fugitive.',
      die: 'd100',
    },
    [35, 'man-hit', 'The fugitive is struck'],
    [70, 'parried', 'Neither lands a blow'],
    [100, 'warrior-hit', 'The warrior is struck'],
  ),
  wound: ourTable(
    {
      id: 'wound',
      name: 'Wound',
      when: 'For anyone who is hit. A second serious wound kills.',
      die: 'd100',
    },
    [22, 'body', 'A light wound'],
    [40, 'arm', 'A light wound in the arm'],
    [55, 'leg', 'A light wound in the leg'],
    [82, 'serious', 'A serious wound'],
    [100, 'killed', 'Killed'],
  ),
  'mount-injury': ourTable(
    {
      id: 'mount-injury',
      name: 'A mount’s injury',
      when: 'When it is hit or slips. Lamed twice, it goes down.',
      die: 'd100',
    },
    [40, 'unhurt', 'It goes on'],
    [80, 'lamed', 'Lamed: half movement'],
    [100, 'down', 'It goes down, and its rider falls'],
  ),
  panic: ourTable(
    { id: 'panic', name: 'Panic', when: 'For a man who fails his panic test.', die: 'd100' },
    [65, 'bolts', 'He bolts: next turn he can only flee'],
    [85, 'drops', 'He drops his firearm, and bolts'],
    [100, 'freezes', 'He freezes until he makes a reaction roll'],
  ),
};

export type Tables = typeof TABLES;
