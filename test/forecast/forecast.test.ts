import { expect, it } from 'vitest';
import { copyOf, playOn } from '../../src/engine';
import { playRuns, startingPoint } from '../../src/forecast/runs';
import { shareWork } from '../../src/forecast/share-work';
import { shareWithMargin, summarise } from '../../src/forecast/summary';
import { warpath } from '../../src/games/warpath';
import { warpath as built } from '../cli/command';
import { warpath as command } from '../cli/in-process';
import { begin, campaignWhere } from '../files/campaigns';

const startOf = (play) => startingPoint(warpath, play.timeline.position);

it('is the same for a seed whatever the number of workers, and however they are held up', async () => {
  const start = startOf(begin('3'));
  const forecastBy = async (workers, seed) => {
    const hands = Array.from({ length: workers }, (_, worker) => async (from, to) => {
      await new Promise((wake) => setTimeout(wake, 10 * (workers - worker)));
      return playRuns(warpath, copyOf(start), seed, from, to);
    });
    return shareWork(hands, 45, () => {});
  };
  const alone = await forecastBy(1, 'a');
  expect(alone).toHaveLength(45);
  expect(new Set(alone.map(({ turns }) => turns)).size).toBeGreaterThan(10);
  expect(await forecastBy(3, 'a')).toEqual(alone);
  expect(await forecastBy(1, 'b')).not.toEqual(alone);
});

it('goes on from today, with no seat, and leaves the campaign alone', () => {
  const play = campaignWhere(({ state }) => state.places.some(({ status }) => status === 'burned'));
  play.command({ type: 'take-seat', nation: null, fog: true });
  const before = copyOf(play.timeline.position);
  const start = startOf(play);
  const runs = playRuns(warpath, start, 'today', 0, 10);
  const ruin = play.state.places.find(({ status }) => status === 'burned');
  expect(start.state.seat).toBeNull();
  expect(summarise(warpath, runs).falls[ruin.id]).toBe(10);
  expect(play.timeline.position).toEqual(before);
});

it('refuses a campaign that has its result', () => {
  const play = begin('3');
  playOn(play);
  expect(() => startOf(play)).toThrow(/already has its result/);
});

it('counts the runs', () => {
  const run = (result, turns, ...fallen) => ({ result, turns, rolls: 5, fallen });
  const runs = [
    run('crown', 30, 'a'),
    run('crown', 10),
    run('nations', 75, 'a', 'b'),
    run('crown', 21),
  ];
  expect(summarise(warpath, runs)).toEqual({
    runs: 4,
    outcomes: { nations: 1, crown: 3, draw: 0 },
    medianDays: 25.5,
    usualDays: [10, 75],
    rolls: 20,
    orders: 0,
    refused: 0,
    falls: { a: 2, b: 1 },
  });
});

it('gives a margin that is never nothing', () => {
  expect([shareWithMargin(500, 1000), shareWithMargin(0, 1000), shareWithMargin(10, 10)]).toEqual([
    '50% ± 4',
    '0% ± 1',
    '100% ± 19',
  ]);
});

it('is a command', async () => {
  const forecast = JSON.parse(built('forecast', '--seed', '3', '--runs', '30', '--json').stdout);
  const { state } = warpath.start(warpath.generate('3'), '3');
  const runs = playRuns(warpath, { state, waiting: null, pending: [] }, '3', 0, 30);
  expect(forecast).toEqual({ ...summarise(warpath, runs), seed: '3', seconds: expect.any(Number) });
  const seated = await command('forecast', 'test/fixtures/version-1/seated.json', '--runs', '5');
  expect(seated.stdout).toMatch(
    /played 5 times from day \d+\n {2}Victory for the Nations: \d+% ± \d+/,
  );
  expect(await command('forecast', '--runs', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at least 1'),
  });
});
