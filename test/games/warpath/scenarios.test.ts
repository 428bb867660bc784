import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { newGame, playOn } from '../../../src/engine';
import { openFile } from '../../../src/files';
import { routesFor, SHIPPED, warpath } from '../../../src/games/warpath';
import { loadGame } from '../../../src/registry/games';
import { IS_LONG } from '../whole-games';

const SEEDS = IS_LONG ? 500 : 16;
const bytesOf = (file) => readFileSync(`public/scenarios/${file}`);
const open = async (file) => (await openFile(bytesOf(file), loadGame)).scenario;

function played(seed, scenario) {
  const runner = newGame(warpath, `scenario ${seed}`, scenario);
  playOn(runner);
  return runner;
}

async function openChanged(file, change) {
  const json = JSON.parse(bytesOf(file).toString());
  change(json.scenario);
  return openFile(new TextEncoder().encode(JSON.stringify(json)), loadGame);
}

it.each([{ title: 'The generated frontier' }, ...SHIPPED])(
  'either side can win $title',
  async ({ title, file }) => {
    const scenario = file && (await open(file));
    const ends = Array.from({ length: SEEDS }, (_, seed) => played(seed, scenario).state);
    const share = (result) => ends.filter((state) => state.result === result).length / SEEDS;
    const median = ends.map(({ turn }) => turn).sort((a, b) => a - b)[SEEDS / 2];
    if (IS_LONG) console.log(title, ['nations', 'crown', 'draw'].map(share), median);
    expect(ends.map((state) => warpath.validateState(state)).filter(Boolean)).toEqual([]);
    // The draws go to neither, so this also holds each side to 65%.
    expect(Math.min(share('nations'), share('crown'))).toBeGreaterThanOrEqual(IS_LONG ? 0.35 : 0.1);
  },
);

describe('another age', () => {
  it('refuses a symbol that is more than path data', async () => {
    const opening = openChanged(
      'britannia-60.json',
      ({ symbols }) => (symbols.fort[0].path = 'M0 0"/><b>'),
    );
    await expect(opening).rejects.toThrow(/symbols/);
  });
});

describe('the relief column', () => {
  it('opens on a fort besieged, a column a day away and a call for help', async () => {
    const { state } = newGame(warpath, '1', await open('relief-column.json'));
    const [fort, settlement] = state.places.filter(({ siege }) => siege);
    const [column] = state.forces;
    expect([fort.kind, settlement.kind]).toEqual(['fort', 'settlement']);
    expect(column.order).toMatchObject({ kind: 'defend', target: fort.id });
    const days = routesFor(state, 'troops').cost(column.square, fort.square) / 5040;
    expect(Math.ceil(days)).toBe(1);
    expect(state.couriers).toMatchObject([{ to: column.id, message: { place: settlement.id } }]);
    expect(warpath.validateState(warpath.schemas.state.parse(state))).toBeUndefined();
  });

  it.each([
    [({ opening }) => (opening.parties[0].home = 'fort-1'), /no village/],
    [({ opening }) => (opening.parties[0].strength = 9999), /leave nobody/],
    [({ opening, entry }) => (opening.parties[0].square = entry), /stand in its square/],
    [({ opening }) => (opening.couriers[0].to = 'force-2'), /no fort or force/],
    [({ opening }) => (opening.couriers[0].about = 'fort-1'), /not besieged/],
    [({ forces }) => (forces[0].order.target = 'village-1'), /no fort or settlement/],
  ])('refuses a broken opening (%#)', async (change, cause) => {
    await expect(openChanged('relief-column.json', change)).rejects.toThrow(cause);
  });
});

describe('plans', () => {
  it('are spelt one way, and the usual one is empty', () => {
    expect(warpath.planIn('?seed=3&width=20&forest=usual&from=blog')).toBe('');
    expect(warpath.planIn('lakes=none&width=024')).toBe('width=24&lakes=none');
  });

  it('reach the largest map, and no further', () => {
    const largest = warpath.generate('3', 'width=200&height=200');
    expect(largest.ground).toMatchObject({ width: 200, height: 200 });
    expect(warpath.validateScenario(largest)).toBeUndefined();
    expect(() => warpath.planIn('width=201')).toThrow('from 5 to 200');
  });

  it('shape the country', () => {
    const { ground, places } = warpath.generate(
      '3',
      'width=24&forts=3&forest=none&hills=none&lakes=none&rivers=none',
    );
    expect(ground.terrain).toEqual(Array.from({ length: 15 }, () => '.'.repeat(24)));
    expect(ground.rivers).toEqual([]);
    expect(places.filter(({ kind }) => kind === 'fort')).toHaveLength(3);
  });

  it.each(['less', 'more'])('give a playable country with %s of everything', (amount) => {
    const plan = ['forest', 'hills', 'lakes', 'rivers'].map((key) => `${key}=${amount}`).join('&');
    for (let seed = 0; seed < 20; seed++) {
      expect(warpath.validateScenario(warpath.generate(`${seed}`, plan))).toBeUndefined();
    }
  });

  it.each([
    ['width=1e2', /“width” must be a whole number from 5 to 200/],
    ['forts=0', /“forts” must be/],
    ['lakes=many', /none, scant, less, usual, more/],
    ['width=5&height=5', /has room for only/],
  ])('refuse %s', (plan, cause) => {
    expect(() => warpath.generate('3', plan)).toThrow(cause);
  });
});
