import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import {
  consult,
  defineGame,
  firstDice,
  NOWHERE,
  ourTable,
  playOn,
  Playthrough,
  Query,
  RuleSetSpec,
  usualRuleSet,
  viewNow,
} from '../../src/engine';

const TABLES = {
  weather: ourTable({ id: 'weather', name: 'Weather', when: '', die: 'd6' }, [6, 'fair', 'Fair']),
};
const USUAL = { tables: TABLES, figures: {}, switches: {} };

/** The least that a game must say. */
const LEAST = {
  id: 'least',
  name: 'Least',
  schemas: { state: z.any(), entry: z.any(), scenario: z.any() },
  steps: {
    *turn({ state, next }) {
      yield* consult(state.scenario.tables.weather, NOWHERE);
      if (++state.turn < 3) next({ step: 'turn' });
      else state.result = 'over';
    },
  },
  ruleSetSpecOf: () => new RuleSetSpec(USUAL),
  generate: (_, plan) => ({ plan, ...usualRuleSet(USUAL) }),
  start: (scenario, seed) => ({
    state: {
      turn: 0,
      phase: '',
      queue: [{ step: 'turn' }],
      dice: firstDice(seed),
      result: null,
      scenario,
    },
    journal: [],
  }),
  validateScenario: () => undefined,
  validateState: () => undefined,
  teller: () => ({ tell: () => null }),
};

describe('a game that states only what it must', () => {
  const game = defineGame(LEAST);

  it('is played, named and shown', () => {
    const play = Playthrough.begin(game, '1');
    playOn(play);
    const { state } = play;
    expect([game.titleOf(state), game.nameOfTurn(state, 3), game.outcomeOf(state)]).toEqual([
      'Least',
      'Turn 3',
      'over',
    ]);
    expect(['turn', 'phase', 'other'].map((step) => game.opens({ step }))).toEqual([
      'turn',
      'phase',
      undefined,
    ]);
    expect(viewNow(play)).toMatchObject({ state, told: 3, eyes: 'umpire' });
    expect(viewNow(play).state).not.toBe(state);
    expect(game.planIn('width=9')).toBe('');
  });

  it('takes house rules, and rolls on the player’s own table until it is over', () => {
    const play = Playthrough.begin(game, '1');
    const rows = [{ from: 1, to: 6, outcome: 'none', text: 'Sleet' }];
    const ownTables = [{ table: { ...TABLES.weather, id: 'own-1', rows }, isDaily: false }];
    play.command({ type: 'house-rules', rules: { ...usualRuleSet(USUAL), ownTables } });
    play.command({ type: 'roll-table', table: 'own-1' });
    expect(play.journal.at(-1)).toMatchObject({ type: 'own-row', chosen: 'Sleet' });
    playOn(play);
    expect(() => play.command({ type: 'roll-table', table: 'own-1' })).toThrow('The game is over.');
  });
});

it('a game’s own words and plan take the place of the usual', () => {
  const plan = {
    read: (query) => new Query(query).whole('size', 1, 9) ?? 5,
    write: (size) => `size=${size}`,
  };
  const game = defineGame({ ...LEAST, turnWord: 'day', turnStep: 'dawn', plan });
  expect([
    game.nameOfTurn(null, 2),
    game.opens({ step: 'dawn' }),
    game.opens({ step: 'turn' }),
  ]).toEqual(['Day 2', 'turn', undefined]);
  expect([
    game.planIn('seed=1&size=07'),
    game.generate('1', 'size=7').plan,
    game.generate('1').plan,
  ]).toEqual(['size=7', 7, 5]);
});
