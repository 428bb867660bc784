import { describe, expect, test } from 'vitest';
import { newGame } from '../../../src/engine';
import { awaitingOrders, fugitivesDrift as game } from '../../../src/games/fugitives-drift';
import type { Throw } from '../../scripted';
import { piece, planOf, RIDING, Trail } from './trail';

describe('steering', () => {
  function council(...steered) {
    const trail = new Trail();
    for (const [index, id] of steered.entries()) {
      trail.man(id, { ...planOf(), at: { x: 100, y: 36 + 3 * index }, isSteered: true });
    }
    trail.state.queue = [{ step: 'council' }, { step: 'roll-call' }];
    trail.runner.advance();
    const planFor = (id) => trail.state.men.find((man) => man.id === id).plan;
    return { trail, runner: trail.runner, planFor };
  }

  test('a move is held to the allowance, and his group may follow', () => {
    const { runner, planFor } = council('melvill', 'coghill', 'hayes');
    runner.command({ type: 'move', man: 'melvill', to: { x: 100, y: 0 }, withGroup: true });
    expect(['melvill', 'coghill', 'hayes'].map((id) => planFor(id).to.y)).toEqual([30, 33, 36]);
    expect(runner.question.id).toBe('orders');
  });

  const sending = (to) => ({ type: 'move', man: 'wassall', to, withGroup: true });

  test.each([
    ['catch', { x: 106, y: 36 }, 'none'],
    ['catch', { x: 101, y: 36 }, 'catch'],
    ['help', { x: 106, y: 36 }, 'none'],
    ['help', { x: 101, y: 36 }, 'help'],
    ['fire', { x: 106, y: 36 }, 'fire'],
  ])('a follower who meant to %s, with his group sent to %o, will %s', (action, to, kept) => {
    const { trail, runner, planFor } = council('wassall', 'power');
    trail.animal('horse', { x: 101, y: 40 });
    trail.man('hayes', { at: { x: 101, y: 40 }, down: 'stunned' });
    runner.command({ type: 'action', man: 'power', action });
    runner.command(sending(to));
    expect(planFor('power').action).toBe(kept);
  });

  test.each([
    ['beside him', 108, 2, 110],
    ['far off', 108.1, 2, 120.1],
    ['far off, when he uses half his throw', 60, 1, 66],
    ['far off, when he stands still', 60, 0, 60],
  ])('a follower %s', (_, x, inches, goal) => {
    const { trail, runner, planFor } = council('wassall', 'power');
    trail.man('power', { at: { x, y: 36 } }).plan.allowance = 12;
    planFor('wassall').allowance = 2;
    runner.command(sending({ x: 100 + inches, y: 36 }));
    expect(planFor('power').to).toEqual({ x: goal, y: 36 });
  });

  test('the water that stops their leader does not slow the rest', () => {
    const { trail, runner, planFor } = council('wassall', 'power');
    trail.man('wassall', { at: { x: 174.5, y: 36 } });
    trail.man('power', { at: { x: 168, y: 36 } });
    runner.command(sending({ x: 190, y: 36 }));
    expect([planFor('wassall').to.x, planFor('power').to.x]).toEqual([175.5, 174]);
  });

  test.each([
    [false, 'fire'],
    [true, 'none'],
  ])('steered %s, a hard-pressed man means to %s', (isSteered, action) => {
    const trail = new Trail();
    trail.warrior(95, 36);
    const man = trail.man('hayes', { isSteered });
    trail.step('pace', man, ['pace', 5]);
    expect(man.plan.action).toBe(action);
  });

  test.each([true, false])(
    'steered %s decides whether reloading and panic stop play',
    (isSteered) => {
      const trail = new Trail();
      trail.warrior(97, 36);
      const man = trail.man('hayes', { ...planOf('reload'), isSteered, loaded: 0 });
      trail.step('act', man, ['reloading', 50]);
      trail.step('panic', man, ['nerve', 50]);
      expect(trail.asked.map(({ isRoutine }) => !isRoutine)).toEqual([isSteered, isSteered]);
    },
  );

  test.each([
    [{}, 30, 105],
    [{}, 31, 102.5],
    [RIDING, 70, 105],
    [RIDING, 71, 102.5],
  ])('leaving a melee takes agility or riding: %#', (mount, roll, x) => {
    const trail = new Trail();
    trail.warrior(99, 36, { target: 'hayes' });
    const man = trail.man('hayes', { ...planOf(), ...mount, sheet: { agility: 30, riding: 70 } });
    trail.step('move', man, ['breaking-away', roll]);
    expect(man.at.x).toBe(x);
  });

  test.each([
    ['donga', true],
    ['slope', true],
    ['rocks', false],
  ])('his own way lies straight through the %s: %s', (kind, isStraight) => {
    const trail = new Trail(piece(kind, 104, 36));
    const man = trail.man();
    trail.step('pace', man, ['pace', 5]);
    expect(man.plan.to.y === 36).toBe(isStraight);
  });

  test('what cannot be done is refused', () => {
    const { runner } = council('melvill');
    const ordering = (order) => () => runner.command({ man: 'melvill', ...order });
    expect(ordering({ type: 'action', action: 'mount' })).toThrow('cannot do that');
    expect(ordering({ type: 'action', man: 'hayes', action: 'fire' })).toThrow('whom you steer');
    expect(ordering({ type: 'ability', ability: 'rifle', value: 101 })).toThrow('0 to 100');
    expect(ordering({ type: 'move', to: { x: NaN, y: 1 } })).toThrow('no place');
  });

  test('letting go of the last man ends the stop', () => {
    const { runner } = council('melvill');
    runner.command({ type: 'steer', men: ['melvill'], isSteered: false });
    expect(runner.question).toBeNull();
  });

  test('pressing on skips the stop until a warrior is near', () => {
    const { trail, runner } = council('melvill');
    runner.answer({ by: 'pick', row: 2 });
    trail.run({ step: 'council' });
    trail.warrior(110, 36);
    trail.run({ step: 'council' }, ['orders', 'go']);
    expect(trail.state.isPressingOn).toBe(false);
  });

  test.each([
    ['one of his own, however far off', { at: { x: 183, y: 70 }, isSteered: true }, true],
    ['a stranger in reach', { at: { x: 178, y: 38 } }, true],
    ['a stranger out of reach', { at: { x: 183, y: 70 } }, false],
  ])('pressing on stops for a drowning man: %s', (_, drowning, isStopped) => {
    const { trail, runner } = council('wassall');
    runner.answer({ by: 'pick', row: 2 });
    trail.man('wassall', { at: { x: 177, y: 36 } });
    trail.man('power', { ...drowning, failures: 1 });
    trail.run({ step: 'council' }, ...(isStopped ? [['orders', 'go'] as Throw] : []));
    expect(trail.state.isPressingOn).toBe(!isStopped);
  });

  test('a whole group that presses on is asked in every turn that one of it is drowning', () => {
    const plan = 'steer=wassall,power,gascoigne&events=25';
    const runner = newGame(game, '11', game.generate('11', plan));
    const { state } = runner;
    const his = state.men.filter(({ isSteered }) => isSteered);
    const asked: boolean[] = [];
    while (his.some(({ fate }) => !fate)) {
      const isDire =
        state.queue[0].step === 'council' &&
        awaitingOrders(state).length > 0 &&
        his.some(({ fate, failures }) => !fate && failures > 0);
      runner.advance();
      if (isDire) asked.push(runner.question !== null);
      while (runner.question) {
        const { question } = runner;
        const isChoice = question.kind === 'choice';
        runner.answer(isChoice ? { by: 'pick', row: question.options.length } : { by: 'app' });
      }
    }
    expect(new Set(asked)).toEqual(new Set([true]));
  });
});
