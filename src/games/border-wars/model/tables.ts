import { CARD, NOUGHT_TO_NINE, printedTable, type Table } from '../../../engine';

/** Percentages of the whole army; the rest stays at home. A large army is twice a small one. */
export const MUSTERS = {
  'three-70-20': { armies: [1, 1, 1], attack: 70, support: 20 },
  'three-70-10': { armies: [1, 1, 1], attack: 70, support: 10 },
  'three-60-10': { armies: [1, 1, 1], attack: 60, support: 10 },
  'two-large-one-small': { armies: [2, 2, 1], attack: 50, support: 20 },
  'two-40-30': { armies: [1, 1], attack: 40, support: 30 },
  'two-50-10': { armies: [1, 1], attack: 50, support: 10 },
  'one-large-two-small': { armies: [2, 1, 1], attack: 40, support: 20 },
  'one-30-20': { armies: [1], attack: 30, support: 20 },
  'one-20-20': { armies: [1], attack: 20, support: 20 },
  'one-10-10': { armies: [1], attack: 10, support: 10 },
};

/** Moves between the warning and the crossing of the border. */
export const NOTICES = { four: 4, three: 3, two: 2, one: 1, none: 0, late: -1 };
export const FIRST_LEVELS = { two: 2, three: 3, four: 4, five: 5 };
export const READINESSES = ['ambush', 'earthworks', 'garrisons', 'unprepared'] as const;

function attack(mood: string, top: number): Table<'attack' | 'peace'> {
  return printedTable(
    {
      id: `attack-${mood}`,
      name: `Attack, when ${mood}`,
      when: `Every three months, in secret, toward each ${mood} neighbour.`,
      die: 'd100',
    },
    [top, 'attack', 'It prepares to attack'],
    [100, 'peace', 'It keeps the peace'],
  );
}

function counterAttack(move: number, ordinal: string, top: number): Table<'wait' | 'march'> {
  return printedTable(
    {
      id: `counter-attack-${move}`,
      name: `Counter-attack, ${ordinal} move`,
      when: `For the defenders, on the ${ordinal} move after the attack.`,
      die: NOUGHT_TO_NINE,
    },
    [0, 'wait', 'Not yet'],
    [top, 'march', 'They counter-attack'],
    [9, 'wait', 'Not yet'],
  );
}

export const TABLES = {
  'first-level': printedTable<keyof typeof FIRST_LEVELS>(
    {
      id: 'first-level',
      name: 'First standing',
      when: 'At the start, for each pair of countries: an average die.',
      die: 'd6',
    },
    [1, 'two', '2: fair allies'],
    [3, 'three', '3: neutral'],
    [5, 'four', '4: neutral'],
    [6, 'five', '5: unfriendly'],
  ),
  diplomacy: printedTable<'same' | 'better' | 'worse'>(
    {
      id: 'diplomacy',
      name: 'Diplomacy',
      when: 'Every three months, a card for each pair of countries.',
      die: CARD,
    },
    [26, 'same', 'A club or a diamond: no change'],
    [39, 'better', 'A heart: one level friendlier'],
    [52, 'worse', 'A spade: one level nearer war', 'ours'],
  ),
  'attack-provocative': attack('provocative', 5),
  'attack-unfriendly': attack('unfriendly', 2),
  'attack-neutral': attack('neutral', 1),
  warning: printedTable<keyof typeof NOTICES>(
    {
      id: 'warning',
      name: 'Warning',
      when: 'For a country that is to be attacked.',
      die: NOUGHT_TO_NINE,
    },
    [0, 'four', 'Four moves’ notice'],
    [1, 'three', 'Three moves’ notice'],
    [2, 'two', 'Two moves’ notice'],
    [4, 'one', 'One move’s notice'],
    [7, 'none', 'No notice'],
    [9, 'late', 'It began a move ago: the attacker moves double'],
  ),
  'army-size': printedTable<keyof typeof MUSTERS>(
    {
      id: 'army-size',
      name: 'Size of the attack',
      when: 'For the attacker: the shares of his army that attack, support and stay at home.',
      die: NOUGHT_TO_NINE,
    },
    [0, 'three-70-20', 'Three armies: 70%, support 20%, home 10%'],
    [1, 'three-70-10', 'Three armies: 70%, support 10%, home 20%'],
    [2, 'three-60-10', 'Three armies: 60%, support 10%, home 30%'],
    [3, 'two-large-one-small', 'Two large, one small: 50%, support 20%, home 30%'],
    [4, 'two-40-30', 'Two armies: 40%, support 30%, home 30%'],
    [5, 'two-50-10', 'Two armies: 50%, support 10%, home 40%'],
    [6, 'one-large-two-small', 'One large, two small: 40%, support 20%, home 40%'],
    [7, 'one-30-20', 'One army: 30%, support 20%, home 50%'],
    [8, 'one-20-20', 'One army: 20%, support 20%, home 60%'],
    [9, 'one-10-10', 'One army: 10%, support 10%, home 70% and the odd tenth'],
  ),
  readiness: printedTable<(typeof READINESSES)[number]>(
    {
      id: 'readiness',
      name: 'Readiness',
      when: 'For the defenders, as you first cross their border.',
      die: NOUGHT_TO_NINE,
    },
    [0, 'ambush', 'The invader is ambushed at the border'],
    [3, 'earthworks', 'He meets earthworks'],
    [6, 'garrisons', 'Town garrisons have been strengthened'],
    [9, 'unprepared', 'Unprepared (printed as “prepared”)', 'ours'],
  ),
  'counter-attack-2': counterAttack(2, 'second', 5),
  'counter-attack-3': counterAttack(3, 'third', 8),
  'counter-attack-plan': printedTable(
    {
      id: 'counter-attack-plan',
      name: 'Plan of the counter-attack',
      when: 'For the defenders, as they counter-attack.',
      die: NOUGHT_TO_NINE,
    },
    [3, 'proportion', 'Against every army, in proportion to its size'],
    [6, 'relieve-proportion', 'Half relieve towns, the rest in proportion'],
    [8, 'equal', 'Against every army, in equal parts'],
    [9, 'relieve-equal', 'Half relieve towns, the rest in equal parts'],
  ),
};
