import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyOf, newGame, playOn, Playthrough, Runner } from '../../../../src/engine';
import { asBelieved, playRuns, startingPoint } from '../../../../src/forecast/runs';
import {
  believed,
  carefulOrders,
  chaptersOf,
  digestOf,
  Names,
  TABLETOP_TABLES,
  warpath,
  WINTER_TABLES,
} from '../../../../src/games/warpath';
import { seatView } from '../../views';
import { IS_LONG, refusalOf, snapshotOf } from '../../whole-games';
import { changeSecrets, councils, twinOf } from '../secrets';
import { expectFitToKeep, expectWhole, mapOf, meddling, runs, viewOf } from '../whims';
import { CommandWhims } from './whims';

const arranged = (seat, enemy = 'dice', rules = 'command') => ({
  type: 'arrange',
  seat: seat === undefined ? null : { nation: seat, fog: true },
  rules,
  enemy,
});

/** Gives the runner after every step and every command. */
function* atRandom(seed, side, meddles = false) {
  const [runner, whims] = [newGame(warpath, seed), new CommandWhims(seed)];
  runner.command(whims.seat(runner.state, side));
  while (!runner.finished) {
    const { state, question } = runner;
    const isStop = question?.kind === 'choice' && state.seat;
    for (let given = 0; given < (isStop ? 3 : Number(meddles && whims.oneIn(60))); given++) {
      const toggle = arranged(
        state.seat?.nation,
        'dice',
        whims.oneOf(['printed', 'command', 'command']),
      );
      const command =
        meddles && whims.oneIn(3)
          ? whims.oneIn(8)
            ? toggle
            : meddling(state, whims)
          : state.seat && whims.order(mapOf(state, runner.question));
      const before = snapshotOf(state);
      if (command && refusalOf(() => runner.command(command)))
        expect(snapshotOf(state)).toBe(before);
    }
    const told = runner.journal.length;
    if (runner.question)
      runner.answer(
        runner.question.id === 'next-tribe' ? { by: 'app' } : whims.reply(runner.question),
      );
    else runner.advance();
    if (runner.question || runner.journal.slice(told).some(({ type }) => type !== 'moved'))
      yield runner;
  }
}

describe.each(['crown', 'nations'])('a seat of the %s, under any orders,', (side) => {
  it.each([false, true])(
    'ends with every man accounted for, and is fit to be kept (with edits: %s)',
    (meddles) => {
      const isWhole = fc.property(fc.nat(), (number) => {
        let last;
        for (last of atRandom(`command ${number}`, side, meddles)) {
          expectWhole(last.state);
          if (last.question?.kind !== 'choice' || !last.state.seat) continue;
          const { state, journal } = seatView(warpath, last);
          const digest = digestOf(new Names(state, journal), journal, true).map(({ text }) => text);
          expect(
            digest.filter((line) => /\b[a-z]+-\d+\b|undefined|null|NaN|a force unknown/.test(line)),
          ).toEqual([]);
        }
        expect(last.state.result).not.toBeNull();
        expectFitToKeep(last);
      });
      fc.assert(isWhole, runs(IS_LONG ? 3 : 1));
    },
  );

  it('asks the same question when it is stored and reopened', () => {
    let compared = 0;
    for (const { position, question, state } of atRandom('reopened', side)) {
      if (state.turn > 25) break;
      if (!question) continue;
      expect(
        new Runner(warpath.rules, twinOf({ position, state, journal: [] }).position).question,
      ).toEqual(question);
      compared++;
    }
    expect(compared).toBeGreaterThan(30);
  });

  it('is shown, refused, advised and forecast the same when what it cannot know is changed', () => {
    let [compared, advised] = [0, 0];
    const isBlind = fc.property(fc.nat(), (number) => {
      const whims = new CommandWhims(`${number}`);
      for (const runner of councils(`command fog ${number}`, side, whims)) {
        const [plain, changed] = [twinOf(runner), twinOf(runner)];
        changeSecrets(changed.state, whims);
        expect(viewOf(changed)).toEqual(viewOf(plain));
        const advice = carefulOrders(plain.state, plain.state.seat);
        expect(carefulOrders(changed.state, changed.state.seat)).toEqual(advice);
        const imagined = asBelieved(warpath, plain.position);
        expect(asBelieved(warpath, changed.position)).toEqual(imagined);
        expectWhole(imagined.state);
        if (compared % 4 === 0)
          expect(playRuns(warpath, startingPoint(warpath, imagined), 'x', 0, 1)[0].result).toMatch(
            /crown|nations|draw/,
          );
        for (let given = 0; given < 6; given++) {
          const command = whims.order(mapOf(plain.state, null));
          expect(refusalOf(() => changed.command(command))).toBe(
            refusalOf(() => plain.command(command)),
          );
        }
        compared++;
        advised += advice.length;
      }
    });
    fc.assert(isBlind, runs(IS_LONG ? 5 : 3));
    expect(Math.min(compared, advised)).toBeGreaterThan(3);
  });
});

describe.each([
  ['Nations', null],
  ['Crown', 'village-1'],
])('the cunning %s', (_, nation) => {
  it('lists the same plans when what it cannot know is changed', () => {
    const whims = new CommandWhims('cunning');
    const runner = newGame(warpath, 'cunning');
    runner.command(arranged(nation, 'cunning'));
    const lists = [];
    while (!runner.finished && runner.state.turn < 30) {
      if (runner.question) runner.answer({ by: 'app' });
      else if (runner.state.queue[0].step === 'plan') {
        const [plain, changed] = [twinOf(runner), twinOf(runner)];
        changeSecrets(changed.state, whims, changed.state.otherSeats[0]);
        const planned = [plain, changed].map((twin) => {
          for (twin.advance(); twin.question;) twin.answer({ by: 'hand', roll: 1 });
          return twin.journal.slice(runner.journal.length).filter(({ type }) => type === 'planned');
        });
        expect(planned[1]).toEqual(planned[0]);
        lists.push(...planned[0]);
        runner.advance();
      } else runner.advance();
    }
    expect(lists.length).toBeGreaterThan(8);
    for (const { plans } of lists)
      expect(plans.reduce((total, { share }) => total + share, 0)).toBe(100);
  });

  it('keeps its plans from the player until the end, and leaves when he does', () => {
    const runner = newGame(warpath, '3');
    runner.command(arranged(nation, 'cunning'));
    playOn(runner, () => runner.state.turn > 10);
    expect(runner.journal.some(({ type }) => type === 'planned')).toBe(true);
    expect(JSON.stringify(viewOf(runner))).not.toMatch(/planned|"plans"|isCunning/);
    expect(believed(runner.state, runner.state.otherSeats[0]).gifts).toBe(
      nation === null ? undefined : runner.state.gifts,
    );
    runner.command({ type: 'leave-seat' });
    expect([runner.state.otherSeats, runner.state.enemy]).toEqual([undefined, undefined]);
  });
});

describe('the switch', () => {
  it('is off in a new campaign, which holds nothing of these rules', () => {
    const { state } = newGame(warpath, '3');
    expect(JSON.stringify(state)).not.toMatch(/"mood"|"food"|"gifts"|war-belt|"command"/);
    expect(chaptersOf(state.scenario).map(({ title }) => title)).not.toContain('Supply');
  });

  it('is a house rule, which brings its tables and figures with it, and is undone', () => {
    const play = Playthrough.begin(warpath, '3');
    const spec = warpath.ruleSetSpecOf(play.state.scenario);
    const printed = copyOf(play.state);
    const rules = spec.rulesIn(play.state.scenario);
    play.command({
      type: 'house-rules',
      rules: {
        ...rules,
        houseRules: { ...rules.houseRules, command: true },
        figures: { ...rules.figures, food: 9 },
      },
    });
    const { scenario, forces } = play.state;
    expect([forces[0].food, scenario.figures.fortFood, scenario.tables['war-belt'].source]).toEqual(
      [9, 30, 'ours'],
    );
    const chapters = chaptersOf(scenario);
    const supply = chapters.find(({ title }) => title === 'Supply');
    expect(supply.rules[0]).toEqual(['ours', expect.stringContaining('carries 9 days’ food')]);
    expect(chapters.flatMap(({ tables }) => tables).sort()).toEqual(
      Object.keys({ ...scenario.tables, ...TABLETOP_TABLES, ...WINTER_TABLES }).sort(),
    );
    play.undo();
    expect(play.state).toEqual(printed);
  });

  it('is refused a cunning enemy under the printed rules, or with no seat', () => {
    const runner = newGame(warpath, '3');
    expect(() => runner.command(arranged(null, 'cunning', 'printed'))).toThrow(
      /needs the command rules/,
    );
    expect(() => runner.command(arranged(undefined, 'cunning'))).toThrow(/a seat to play against/);
  });
});
