import { describe, expect, test } from 'vitest';
import { chaptersOf } from '../../../src/games/fugitives-drift';
import type { Throw } from '../../scripted';
import { piece, Trail } from './trail';

const MORALE = { step: 'morale' };
const stands = (men): Throw[] => Array.from({ length: men }, () => ['morale', 100]);

function lose(trail, { id }, roll = 100) {
  trail.run({ step: 'wound', who: id, cause: 'shot', by: null }, ['wound', roll]);
}

describe('a party tests', () => {
  test.each([
    [100, true],
    [56, true],
    [41, false],
  ])('on a leader’s wound of %i: %s', (roll, mustTest) => {
    const trail = new Trail();
    const party = trail.party(6);
    lose(trail, party.warriors[0], roll);
    expect(party.mustTest).toBe(mustTest);
  });

  test('at half, and at each loss after', () => {
    const trail = new Trail();
    const { warriors } = trail.party(6);
    for (const [lost, testers] of [0, 0, 3, 2].entries()) {
      lose(trail, warriors[lost + 1]);
      trail.run(MORALE, ...stands(testers));
      trail.state.turn++;
    }
    expect(trail.asked.filter(({ id }) => id === 'morale')).toHaveLength(5);
  });

  test.each([
    [3, [], 1],
    [2, [], 0],
    [3, [piece('rocks', 110, 36, 5)], 0],
  ])('when %i rout, past %o', (men, scenery, testers) => {
    const trail = new Trail(...scenery);
    trail.party(men).mustTest = true;
    trail.warrior(120, 36);
    const routs = Array.from({ length: men }, (): Throw => ['morale', 1]);
    trail.run(MORALE, ...routs, ...stands(testers));
    expect(trail.events('wavered')).toHaveLength(men);
  });

  test('leader first, then veterans, average men and novices, and a rout counts at once', () => {
    const trail = new Trail();
    const party = Object.assign(trail.party(4), { mustTest: true });
    for (const [index, grade] of ['average', 'novice', 'average', 'veteran'].entries()) {
      Object.assign(party.warriors[index], { grade });
    }
    trail.run(MORALE, ['morale', 1], ...stands(3));
    expect(trail.asked.map(({ subject }) => subject.at(-1)).join('')).toBe('1432');
    expect(trail.partsOf('morale')).toMatchObject({
      'Leader lost': 20,
      'Men of the party lost': 5,
    });
  });
});

describe('the chance of failing', () => {
  const each = (count, status) => (trail) => {
    for (let party = 0; party < count; party++) trail.party(3, { x: 130, y: 36 }, { status });
  };

  // An average man in the open, within 20 yards: 5 + 10 + 10 − 10.
  test.each<[string, number, (trail, warriors) => unknown]>([
    ['Any test', 15, () => {}],
    ['Leader lost', 40, (_, [leader]) => (leader.status = 'killed')],
    ['Leader lost', 40, (_, [leader]) => (leader.status = 'wounded')],
    ['Leader lost', 40, (_, [leader]) => (leader.status = 'routed')],
    ['Men of the party lost', 25, (_, men) => (men[2].status = men[3].status = 'killed')],
    ['Wounded himself', 25, (_, men) => men[1].wounds.push('arm')],
    ['Within 20 yards of the enemy', 15, (_, men) => (men[1].at = { x: 120, y: 36 })],
    ['Over 20 yards from the enemy', 35, (_, men) => (men[1].at = { x: 120.1, y: 36 })],
    ['Veteran or average', 15, (_, men) => (men[1].grade = 'veteran')],
    ['Novice', 15, (_, men) => Object.assign(men[1], { grade: 'novice', at: { x: 130, y: 9 } })],
    ['In the open', 15, () => {}],
    ['In cover', 15, (_, men) => (men[1].at = { x: 60, y: 60 })],
    ['Parties routing in sight', 35, each(2, 'routing')],
    ['Parties advancing in sight', 5, each(2, 'up')],
    ['Any test', 15, (trail) => trail.party(2, { x: 130, y: 36 })],
  ])('with “%s” is %i', (name, chance, arrange) => {
    const trail = new Trail(piece('grass', 60, 60));
    trail.man();
    const { warriors } = trail.party(4);
    arrange(trail, warriors);
    const task = { step: 'waver', warrior: warriors[1].id };
    trail.run(task, ['morale', chance + 1]);
    expect(warriors[1].status).toBe('up');
    trail.run(task, ['morale', chance]);
    expect(warriors[1].status).toBe('grounded');
    expect(trail.partsOf('morale')).toHaveProperty([name]);
  });

  test.each([
    [113, 'In cover'],
    [114, 'In the open'],
    [104, 'In the open'],
  ])('with grass at 106, a warrior at %i bound for a man at 100 is “%s”', (x, name) => {
    const trail = new Trail(piece('grass', 106, 36));
    trail.man();
    trail.run({ step: 'waver', warrior: trail.warrior(x, 36).id }, ['morale', 100]);
    expect(trail.partsOf('morale')).toHaveProperty([name]);
  });

  test('can be edited, and is then no longer called printed', () => {
    const trail = new Trail();
    const sources = () => {
      trail.run({ step: 'waver', warrior: trail.warrior().id }, ['morale', 100]);
      const rules = chaptersOf(trail.state.scenario).flatMap((chapter) => chapter.rules);
      const [source] = rules.find(([, text]) => text.startsWith('The chance of failing'));
      return [source, trail.asked.at(-1).table.source, trail.events('roll').at(-1).variant];
    };
    expect(sources()).toEqual(['printed', 'printed', undefined]);
    const { tables, figures, houseRules } = trail.state.scenario;
    const rules = { tables, houseRules, figures: { ...figures, moraleVeteran: -10 } };
    trail.runner.command({ type: 'house-rules', rules });
    expect(sources()).toEqual(['ours', 'ours', 'house-rules']);
    expect(trail.partsOf('morale')['Veteran or average']).toBe(-10);
  });
});

describe('failing', () => {
  test('by 10 he goes to ground, stays there, and tests each turn', () => {
    const trail = new Trail();
    trail.man();
    const warrior = trail.warrior();
    trail.run({ step: 'waver', warrior: warrior.id }, ['morale', 5]);
    trail.run({ step: 'phase', phase: 'zulus-move' });
    trail.run(MORALE, ['morale', 15]);
    expect(warrior.status).toBe('grounded');
    trail.state.turn++;
    trail.run(MORALE, ['morale', 16]);
    expect(warrior.status).toBe('up');
  });

  test('a man routs though his party was waiting, and no fugitive is near', () => {
    const trail = new Trail();
    const party = Object.assign(trail.party(1, { x: 100, y: 60 }), { waits: 'beside' });
    trail.run({ step: 'waver', warrior: party.warriors[0].id }, ['morale', 1]);
    trail.run({ step: 'chase', party: party.id }, ['pace', 8]);
    expect([party.warriors[0].at.y, trail.events('gave-chase')]).toEqual([68, []]);
  });

  test('by 11 he routs to the nearest friendly edge', () => {
    const trail = new Trail();
    trail.man('hayes', { at: { x: 170, y: 60 } });
    const warrior = trail.warrior(172, 60);
    trail.run({ step: 'waver', warrior: warrior.id }, ['morale', 4]);
    trail.run({ step: 'chase', party: 'party-1' }, ['pace', 8]);
    expect(warrior).toMatchObject({ status: 'routing', at: { x: 172, y: 68 } });
    trail.run({ step: 'chase', party: 'party-1' }, ['pace', 4]);
    expect(warrior.status).toBe('routed');
  });
});
