import { describe, expect, it } from 'vitest';
import { battleAt, TABLES } from '../../../src/games/border-wars';
import { invaded, invading, March, WINS } from './march';

const levels = (game) => game.state.relations.map(({ level }) => level);
const both = (rows) => rows.flatMap(([rolls, ...rest]) => rolls.map((roll) => [roll, ...rest]));

describe('diplomacy', () => {
  it('starts each pair at an average die', () => {
    const game = new March();
    const started = (...rolls) => {
      game.run(
        { step: 'first-levels' },
        ...rolls.map((roll): [string, number] => ['first-level', roll]),
      );
      return levels(game);
    };
    expect([...started(1, 2, 3), ...started(4, 5, 6)]).toEqual([2, 3, 3, 4, 4, 5]);
  });

  it.each([
    [1, 2, 2],
    [26, 2, 2],
    [27, 2, 1],
    [39, 1, 1],
    [40, 1, 2],
    [52, 7, 7],
  ])('card %i takes level %i to %i', (card, from, to) => {
    const game = new March();
    for (const relation of game.state.relations) relation.level = from;
    game.run({ step: 'drift' }, ['diplomacy', card], ['diplomacy', card], ['diplomacy', card]);
    expect(game.state.relations[0]).toMatchObject({ level: to, past: String(from) });
  });

  it.each([
    ['week', 13],
    ['day', 91],
  ])('with a move of a %s, rolls on move %i, across borders only', (move, moves) => {
    const game = new March(`move=${move}`);
    game.moves(moves - 1);
    game.move(...Array(3).fill(['diplomacy', 1]), ...Array(4).fill(['attack-neutral', 2]));
    const pairs = game
      .events('roll')
      .slice(3)
      .map(({ subject, about }) => `${subject}>${about}`);
    expect(pairs).toEqual(['us>them', 'them>us', 'them>third', 'third>them']);
  });

  it.each([
    [3, 'neutral', 1],
    [4, 'neutral', 1],
    [5, 'unfriendly', 2],
    [6, 'provocative', 5],
  ])('at level %i, %s, attacks on %i or less', (level, mood, top) => {
    const game = new March();
    const intent = { step: 'intent', attacker: 'them', defender: 'us' };
    game.state.relations[0].level = level;
    for (const roll of [top + 1, 100]) game.run(intent, [`attack-${mood}`, roll]);
    expect(game.state.plots).toEqual([]);
    game.run(intent, [`attack-${mood}`, top], ['warning', 0]);
    game.move(['army-size', 9]);
    expect(game.armies('them')[0]).toMatchObject({ town: 'post', men: 1000 });
  });

  it('rolls for a country that is at war, whose attack then waits for the peace', () => {
    const game = invaded();
    const intent = { step: 'intent', attacker: 'them', defender: 'third' };
    game.run(intent, ['attack-neutral', 1], ['warning', 0]);
    game.run({ step: 'warnings' });
    expect(game.state.wars).toHaveLength(1);
    game.order({ type: 'level', between: ['us', 'them'], level: 5 });
    game.state.turn++;
    game.run({ step: 'warnings' }, ['army-size', 7]);
    expect(game.state.wars).toMatchObject([{ defender: 'third' }]);
  });

  describe('a card for two countries that are fighting', () => {
    /** The others are made allies, so that they roll for no attack. */
    function deal(game, card, ...script) {
      for (const relation of game.state.relations.slice(1)) relation.level = 1;
      game.run(
        { step: 'drift' },
        ['diplomacy', card],
        ['diplomacy', 1],
        ['diplomacy', 1],
        ...script,
      );
      return [levels(game)[0], game.state.wars.length];
    }
    const CALM = Array(2).fill(['attack-provocative', 100]);

    it('ends their war on a heart, and on nothing else', () => {
      expect([deal(invaded(), 26), deal(invaded(), 40)]).toEqual([
        [7, 1],
        [7, 1],
      ]);
      expect(deal(invaded(), 27, ...CALM)).toEqual([6, 0]);
    });

    it('leaves him the choice when he is the invader', () => {
      expect(deal(invading(), 39, ['treaty', 'peace'], ...CALM)).toEqual([6, 0]);
      expect(deal(invading(), 39, ['treaty', 'war'])).toEqual([7, 1]);
    });
  });

  it('lets him refuse a war that the dice would start', () => {
    const game = new March();
    game.run(
      { step: 'intent', attacker: 'us', defender: 'them' },
      ['attack-neutral', 1],
      ['ministers', 'peace'],
    );
    expect(game.state.plots).toEqual([]);
  });

  it('sends the stronger to war at level 7, and makes peace at a lower one', () => {
    const game = new March();
    game.order({ type: 'level', between: ['third', 'them'], level: 7 });
    game.move(['warning', 0], ['army-size', 9]);
    expect(game.state.wars).toMatchObject([{ attacker: 'them', defender: 'third', crossesOn: 5 }]);
    game.order({ type: 'level', between: ['third', 'them'], level: 2 });
    expect([game.state.wars, levels(game)[2]]).toEqual([[], 2]);
  });
});

describe('being attacked', () => {
  it.each(
    both([
      [[0], 4],
      [[1], 3],
      [[2], 2],
      [[3, 4], 1],
    ]),
  )('a warning of %i gives %i moves', (roll, notice) => {
    const game = new March();
    game.plot(roll);
    game.moves(Math.max(0, 3 - notice));
    expect(game.state.wars).toEqual([]);
    if (notice === 4) game.run({ step: 'warnings' }, ['army-size', 7]);
    else game.move(['army-size', 7]);
    game.moves(notice - 1);
    expect(game.armies('them')[0].town).toBe('post');
    game.move(WINS);
    expect([game.state.turn, game.town('gate').holder]).toEqual([4, 'them']);
  });

  it.each([5, 7])('a warning of %i gives none', (roll) => {
    const game = new March();
    game.plot(roll);
    game.moves(3);
    game.move(['army-size', 7], WINS);
    expect(game.armies('them')[0].town).toBe('gate');
  });

  it.each([8, 9])(
    'a warning of %i comes a move late, and the attacker moves double once',
    (roll) => {
      const game = new March();
      game.plot(roll);
      game.moves(4);
      game.move(['army-size', 7], WINS, WINS);
      expect(game.armies('them')[0]).toMatchObject({
        town: 'mid',
        line: ['gate', 'mid'],
        support: 0,
      });
      expect([game.town('gate').garrison, game.town('mid').garrison]).toEqual([1000, 1000]);
      expect(game.state.wars[0]).toMatchObject({ crossedOn: 4, isLate: false });
    },
  );

  it.each([
    [0, [2334, 2333, 2333], 2000, 1000],
    [1, [2334, 2333, 2333], 1000, 2000],
    [2, [2000, 2000, 2000], 1000, 3000],
    [3, [2000, 2000, 1000], 2000, 3000],
    [4, [2000, 2000], 3000, 3000],
    [5, [2500, 2500], 1000, 4000],
    [6, [2000, 1000, 1000], 2000, 4000],
    [7, [3000], 2000, 5000],
    [8, [2000], 2000, 6000],
    [9, [1000], 1000, 8000],
  ])('an army size of %i sends %j', (roll, men, support, home) => {
    const game = new March();
    game.plot(0);
    game.move(['army-size', roll]);
    const armies = game.armies('them');
    expect(armies.map((army) => [army.town, army.men])).toEqual([
      ...men.map((size) => ['post', size]),
      ['seat', home],
    ]);
    expect(armies.reduce((sum, army) => sum + army.support, 0)).toBe(support);
  });
});

describe('attacking', () => {
  it.each(
    both([
      [[0], 'ambush', 2700, 300, 2],
      [[1, 3], 'earthworks', 3000, 300, 1.5],
      [[4, 6], 'garrisons', 3000, 600, 1.25],
      [[7, 9], 'unprepared', 3000, 300, 0.75],
      [[7], 'prepared', 3000, 300, 1.25],
    ]),
  )('a readiness of %i is %s', (roll, reason, men, garrison, times) => {
    const game = invading();
    game.state.scenario.houseRules.printedPrepared = reason === 'prepared';
    Object.assign(game.army('army-1'), { town: 'post', men: 3000 });
    game.state.wars[0].crossedOn = game.state.turn;
    game.run({ step: 'readiness', attacker: 'us', army: 'army-1' }, ['readiness', roll]);
    const { sides } = battleAt(game.state, {
      step: 'fight',
      town: 'post',
      attacker: 'us',
      isStorm: false,
    })!.briefing;
    expect(game.events('roll').at(-1).outcome).toBe(reason);
    expect(sides.map(({ contingents }) => contingents)).toMatchObject([
      [{ men }],
      [{ men: garrison, factors: [{ reason, times }] }],
    ]);
  });

  it('strengthens a garrison that was empty', () => {
    const game = invading();
    game.order({ type: 'strength', id: 'inner', men: 0 });
    game.move(['readiness', 4], WINS);
    expect(game.town('inner').garrison).toBe(300);
  });

  it('rolls no readiness for his own defence, and tells the crossing without one', () => {
    const game = invaded();
    expect(game.state.wars[0].readiness).toBeNull();
    expect(game.told('crossed')).toEqual(['Them’s 1st Army crosses into us at gate.']);
  });

  it('marks as ours the spade, and the reading of 7–9', () => {
    const marked = Object.values(TABLES).flatMap(({ id, rows }) =>
      rows.filter(({ source }) => source === 'ours').map(({ from }) => `${id} ${from}`),
    );
    expect(marked).toEqual(['diplomacy 40', 'readiness 7']);
  });

  /** An invasion that stands still, so that only the defenders roll. */
  function halted(size = 7) {
    const game = invaded(size);
    for (const army of game.armies('them'))
      army.order = { ...army.order, kind: 'hold', target: null };
    game.move();
    return game;
  }
  const PLAN: [string, number] = ['counter-attack-plan', 0];

  it.each([1, 5])('the counter-attack comes on the second move with a %i', (roll) => {
    const game = halted();
    game.move(['counter-attack-2', roll], PLAN);
    expect(game.army('army-1').town).toBe('mid');
  });

  it.each([
    [0, 1],
    [6, 8],
  ])('after a %i, it comes on the third with a %i', (second, third) => {
    const game = halted();
    game.move(['counter-attack-2', second]);
    expect(game.army('army-1').town).toBe('home');
    game.move(['counter-attack-3', third], PLAN);
    expect(game.army('army-1').town).toBe('mid');
  });

  it.each([0, 9])('after a %i on the third, it comes on the fourth without a roll', (third) => {
    const game = halted();
    game.move(['counter-attack-2', 9]);
    game.move(['counter-attack-3', third]);
    expect(game.army('army-1').town).toBe('home');
    game.move(PLAN);
    expect(game.army('army-1').town).toBe('mid');
  });

  it.each(
    both([
      [[0, 3], [5000, 2500, 2500], 0],
      [[4, 6], [2500, 1250, 1250], 5000],
      [[7, 8], [3334, 3333, 3333], 0],
      [[9], [1667, 1667, 1666], 5000],
    ]),
  )('a plan of %i sends %j, and %i to relieve', (roll, men, relief) => {
    const game = halted(6);
    game.move(['counter-attack-2', 1], ['counter-attack-plan', roll]);
    const against = men.map((size, index) => [size, 'attack', game.armies('them')[index].id]);
    expect(game.armies('us').map((army) => [army.men, army.order.kind, army.order.target])).toEqual(
      [...against, ...(relief ? [[relief, 'relieve', null]] : [])],
    );
  });

  it('sends nobody to relieve when no town is captured', () => {
    const game = halted();
    game.town('gate').holder = 'us';
    game.move(['counter-attack-2', 1], ['counter-attack-plan', 9]);
    expect(game.armies('us')).toMatchObject([{ men: 10_000, order: { kind: 'attack' } }]);
  });
});
