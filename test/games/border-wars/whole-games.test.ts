import { expect, it } from 'vitest';
import { copyOf, newGame, playOn, Random, Runner } from '../../../src/engine';
import { borderWars as game, borderWars } from '../../../src/games/border-wars';
import { reopened, underWay } from '../../files/campaigns';
import { seatView } from '../views';
import { chronicleOf, expectStorable, IS_LONG, refusalOf, seeds, snapshotOf } from '../whole-games';
import { whim } from './whims';

const TIME = 900_000;

it(
  'ends on every seed, with every soldier accounted for',
  () => {
    const tally: Record<string, number> = {};
    for (const seed of seeds(3, 500)) {
      const play = newGame(game, seed);
      playOn(play);
      const { state, journal } = play;
      expect([seed, game.validateState(state), journal.at(-1)!.type]).toEqual([
        seed,
        undefined,
        'end',
      ]);
      const told = journal.flatMap((entry) => {
        if (entry.type === 'battle') return [entry.attackers.lost, entry.defenders.lost];
        return entry.type === 'destroyed' ? entry.men : entry.type === 'crossed' ? entry.lost : [];
      });
      expect(
        told.reduce((a, b) => a + b, 0),
        'every loss is told',
      ).toBe(state.countries.reduce((sum, { lost }) => sum + lost, 0));
      const own = journal.filter(
        (entry) =>
          entry.type === 'roll' &&
          entry.table === 'readiness' &&
          entry.subject === state.scenario.player,
      );
      expect(own).toEqual([]);
      const kinds = journal.map((entry) => (entry.type === 'peace' ? entry.why : entry.type));
      for (const kind of [state.result!, ...kinds]) tally[kind] = (tally[kind] ?? 0) + 1;
    }
    if (!IS_LONG) return;
    console.log(tally);
    expect(tally.fallen / 500).toBeGreaterThanOrEqual(0.35);
    expect(tally.fallen / 500).toBeLessThanOrEqual(0.65);
  },
  TIME,
);

it(
  'stays sound under any orders, and goes on the same from any question',
  () => {
    for (const seed of seeds(3, 60)) {
      const random = Random.fromSeed(seed);
      const play = newGame(
        game,
        seed,
        game.generate(seed, `years=3&countries=${random.between(4, 8)}`),
      );
      while (!play.finished) {
        const before = snapshotOf(play.state);
        play.advance();
        if (play.question) expect(snapshotOf(play.state)).toBe(before);
        while (play.question && !play.question.isRoutine && random.between(0, 3) > 0) {
          refusalOf(() => play.command(whim(play.state, random)));
        }
        const twin =
          play.question &&
          !play.question.isRoutine &&
          new Runner(game.rules, copyOf(play.position));
        if (twin) expect(game.validateState(play.state)).toBeUndefined();
        for (const one of twin ? [play, twin] : [play])
          while (one.question) one.answer({ by: 'app' });
        if (twin) expect(snapshotOf(twin.state)).toBe(snapshotOf(play.state));
      }
      expectStorable(game, play);
      expect(chronicleOf(game, play).join()).not.toMatch(/undefined|somebody|army-\d|NaN/);
    }
  },
  TIME,
);

it(
  'shows nothing of an attack before its warning',
  () => {
    const shown = ({ state, journal }) => {
      const seen = seatView(borderWars, { state, journal });
      return [seen.state, seen.journal.slice(0, seen.told)];
    };
    let compared = 0;
    for (const seed of seeds(3, 40)) {
      // Twins, but that in one a neighbour's secret roll is for war, and in the other for peace.
      const plays = [1, 100].map((roll) => {
        const play = newGame(game, seed, game.generate(seed, 'start=peace'));
        const isSecret = () =>
          play.question?.isHidden && play.question.subject !== play.state.scenario.player;
        while (!isSecret()) {
          if (play.question)
            play.answer(play.question.isHidden ? { by: 'hand', roll: 100 } : { by: 'app' });
          else play.advance();
        }
        play.answer({ by: 'hand', roll });
        return play;
      });
      const warning = 3 + (Number(seed) % 7);
      const runMove = (play) => {
        do {
          play.advance();
          while (play.question) {
            const { id, table } = play.question;
            play.answer(
              table
                ? {
                    by: 'pick',
                    row:
                      table.rows.findIndex(({ to }) => to >= (id === 'warning' ? warning : 9)) + 1,
                  }
                : { by: 'app' },
            );
          }
        } while (play.state.queue[0].step !== 'move');
      };
      const [war, peace] = plays;
      for (plays.forEach(runMove); war.state.wars.length === 0; plays.forEach(runMove)) {
        expect([war.state.plots.length, peace.state.plots.length]).toEqual([1, 0]);
        expect(shown(war)).toEqual(shown(peace));
        compared++;
      }
      const told = seatView(borderWars, war).journal;
      const at = told.findIndex(({ type }) => type === 'warned');
      expect(told.slice(at - 2, at)).toMatchObject([{ outcome: 'attack' }, { table: 'warning' }]);
    }
    expect(compared).toBeGreaterThan(8);
  },
  TIME,
);

it('shows no field that has been added to the state', () => {
  const { state } = underWay(game, 3);
  const marked = { ...state, added: 'a secret' };
  expect(seatView(borderWars, { state: marked })).toEqual(seatView(borderWars, { state }));
});

it('reopens from a save, and plays on the same', async () => {
  const play = underWay(game, 3);
  const kept = await reopened(play);
  for (const one of [play, kept]) playOn(one, () => one.state.turn >= 30);
  expect(kept.state).toEqual(play.state);
});
