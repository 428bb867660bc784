import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyOf, Lookback, newGame, playOn, Playthrough } from '../../src/engine';
import { warpath } from '../../src/games/warpath';
import { begin, campaignWhere, essenceOf, reopened, settled } from '../files/campaigns';
import { IS_LONG } from '../games/whole-games';

function answered(play, times) {
  for (let count = 0; count < times; count++) {
    play.answer({ by: 'app' });
    settled(play);
  }
  return play;
}

/** Turns a way of answering and any number into a reply that fits the question. */
function replyTo(question, [how, number]) {
  if (how === 'app') return { by: 'app' };
  if (question.kind === 'deal') {
    return { by: 'name', winner: question.among[number % question.among.length] };
  }
  const { rows, die } = question.table;
  if (how === 'pick') return { by: 'pick', row: 1 + (number % rows.length) };
  return { by: 'hand', roll: 1 + (number % Number(die.slice(1))) };
}

const anyAnswer = fc.tuple(fc.constantFrom('app', 'app', 'hand', 'pick'), fc.nat(999));

describe('export and import', () => {
  it('at every question leave a campaign to end as the unbroken one does', async () => {
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(anyAnswer, { minLength: 9 }),
      async (seed, ways) => {
        const unbroken = settled(newGame(warpath, String(seed)));
        let broken = begin(String(seed));
        for (let asked = 0; !unbroken.finished; asked++) {
          broken = await reopened(broken);
          expect(broken.question).toEqual(unbroken.question);
          const reply = replyTo(unbroken.question, ways[asked % ways.length]);
          for (const play of [unbroken, broken]) {
            play.answer(reply);
            settled(play);
          }
        }
        expect(broken.state).toEqual(unbroken.state);
        expect(broken.journal).toEqual(unbroken.journal);
        expect(broken.journal.at(-1).type).toBe('end');
      },
    );
    await fc.assert(property, { seed: 1763, numRuns: IS_LONG ? 4 : 1, endOnFailure: true });
  });

  it('between any two steps keep the place', async () => {
    let play = begin('steps');
    for (let step = 0; step < (IS_LONG ? 250 : 60); step++) {
      if (play.question) play.answer({ by: 'app' });
      else play.advance();
      const before = essenceOf(play);
      play = await reopened(play);
      expect(essenceOf(play)).toEqual(before);
    }
  });
});

describe('undo and redo', () => {
  it('mixed at random with answers and reloads agree with straight play', async () => {
    const anyMove = fc.oneof(
      { weight: 7, arbitrary: anyAnswer },
      { weight: 4, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'reload') },
    );
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(anyMove, { minLength: 90, maxLength: 160 }),
      async (seed, moves) => {
        let play = begin(String(seed));
        const standing = [];
        let undone = [];
        for (const move of moves) {
          if (move === 'reload') {
            play = await reopened(play);
          } else if (move === 'undo' || move === 'redo') {
            const [from, to] = move === 'undo' ? [standing, undone] : [undone, standing];
            expect(move === 'undo' ? play.canUndo : play.canRedo).toBe(from.length > 0);
            play[move]();
            to.push(...from.splice(-1));
          } else if (!play.finished) {
            standing.push(replyTo(play.question, move));
            undone = [];
            play.answer(standing.at(-1));
            settled(play);
          }
        }
        const straight = settled(newGame(warpath, String(seed)));
        for (const reply of standing) {
          straight.answer(reply);
          settled(straight);
        }
        expect(play.state).toEqual(straight.state);
        expect(play.journal).toEqual(straight.journal);
        expect(play.question).toEqual(straight.question);
      },
    );
    await fc.assert(property, { seed: 1757, numRuns: IS_LONG ? 20 : 2, endOnFailure: true });
  });

  it('keep the very same scenario, except across a change of house rules', () => {
    const play = answered(begin('3'), 3);
    const { scenario } = play.state;
    play.undo();
    expect(play.state.scenario).toBe(scenario);

    const figures = { ...scenario.figures, winter: 40 };
    play.command({ type: 'house-rules', rules: { ...scenario, figures } });
    answered(play, 1).undo();
    const changed = play.state.scenario;
    play.undo();
    expect(play.state.scenario).toEqual(scenario);
    expect([scenario.figures.winter, changed.figures.winter]).toEqual([75, 40]);
    play.redo();
    expect(play.state.scenario).toEqual(changed);
  });

  it('go all the way back through a whole campaign, and forward again', () => {
    const play = begin('whole');
    const start = essenceOf(play);
    playOn(play);
    const end = essenceOf(play);
    let undos = 0;
    for (; play.canUndo; undos++) play.undo();
    expect(undos).toBe(end.journal.filter(({ type }) => type === 'roll' || type === 'deal').length);
    expect(essenceOf(play)).toEqual(start);
    while (play.canRedo) play.redo();
    expect(essenceOf(play)).toEqual(end);
  });

  it('give the same cards again, unless fresh dice are taken', () => {
    const play = begin('again');
    const first = play.answer({ by: 'app' });
    play.undo();
    expect(play.answer({ by: 'app' })).toEqual(first);
    play.undo();
    play.freshDice('other');
    expect(play.answer({ by: 'app' }).cards).not.toEqual(first.cards);
  });

  it('take back a command as one step', () => {
    const play = answered(begin('command'), 1);
    const before = essenceOf(play);
    play.command({
      type: 'house-rules',
      rules: { ...play.state.scenario, houseRules: { idleColumnsReturn: true } },
    });
    expect(play.state.scenario.houseRules.idleColumnsReturn).toBe(true);
    play.undo();
    expect(essenceOf(play)).toEqual(before);
  });

  it('survive a refused answer', () => {
    const play = answered(begin('refused'), 3);
    play.undo();
    expect(() => play.answer({ by: 'hand', roll: 101 })).toThrow(/cannot show|takes cards/);
    expect(play.canRedo).toBe(true);
  });

  it('refuse to follow a damaged history, and change nothing', () => {
    const timeline = copyOf(answered(begin('damaged'), 2).timeline);
    timeline.records.at(-1).change = { state: { places: [[], timeline.position.state.places] } };
    const play = new Playthrough(warpath, 'damaged', timeline);
    const before = essenceOf(play);
    expect(() => play.undo()).toThrow(/history does not lead there/);
    expect(essenceOf(play)).toEqual(before);
  });
});

it('drops what a failing rule had half done', () => {
  const play = answered(begin('fault'), 4);
  const before = essenceOf(play);
  play.state.places[0].strength = 1;
  play.revert();
  expect(essenceOf(play)).toEqual(before);
});

describe('looking back', () => {
  function withMornings() {
    const play = Playthrough.begin(warpath, 'mornings');
    const mornings = [];
    playOn(play, () => {
      mornings[play.state.turn] ??= { state: copyOf(play.state), told: play.journal.length };
      return false;
    });
    return { play, mornings };
  }

  it('shows each morning as it was, in any order, and leaves the campaign alone', () => {
    const { play, mornings } = withMornings();
    const before = essenceOf(play);
    const lookback = new Lookback(play.timeline);
    for (const day of [5, 1, play.state.turn, 9, 8, 10]) {
      lookback.moveTo(lookback.startOf(day));
      expect({ state: lookback.position.state, told: lookback.told }).toEqual(mornings[day]);
    }
    expect(essenceOf(play)).toEqual(before);
  });

  it('branches to the same end with the same dice, and to another with fresh ones', () => {
    const { play } = withMornings();
    const cursor = new Lookback(play.timeline).startOf(6);
    const [same, fresh] = [play.branch(cursor), play.branch(cursor)];
    expect([same.state.turn, same.canUndo, same.canRedo]).toEqual([6, true, false]);
    fresh.freshDice('branch');
    playOn(same);
    playOn(fresh);
    expect(same.journal).toEqual(play.journal);
    expect(fresh.journal).not.toEqual(play.journal);
  });
});

it('keeps all its history and asks again when a stored answer no longer fits', () => {
  const original = campaignWhere(
    ({ timeline }) => timeline.position.pending[0]?.table === 'spot-woodsmen',
  );
  const timeline = copyOf(original.timeline);
  // As if the table had been corrected since the save.
  for (const row of timeline.position.state.scenario.tables['spot-woodsmen'].rows) {
    row.outcome = row.outcome === 'notices' ? 'misses' : 'notices';
  }
  const play = new Playthrough(warpath, original.seed, timeline);
  expect([play.misfit.answers.length, play.question.id]).toEqual([1, 'spot-woodsmen']);
  expect(play.journal).toEqual(original.journal);
  expect(play.timeline.records.slice(0, timeline.cursor)).toEqual(timeline.records);
  playOn(play);
  expect(play.journal.at(-1).type).toBe('end');
});
