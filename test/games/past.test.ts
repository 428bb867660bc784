// The past is told as it was: no later play, edit or change of rules alters a word of it.
import { describe, expect, it } from 'vitest';
import { copyOf, newGame, Random } from '../../src/engine';
import { GAMES, loadGame } from '../../src/registry/games';
import { meddlerOf, planFor } from './meddlers';
import { seatView } from './views';
import { IS_LONG, refusalOf, seeds } from './whole-games';

const MOST_MOVES = IS_LONG ? 20_000 : 2500;

function changeAFigure(game, play, random) {
  const ruleSetSpec = game.ruleSetSpecOf(play.state.scenario);
  const rules = copyOf(ruleSetSpec.rulesIn(play.state.scenario));
  const [id] = random.draw(Object.keys(rules.figures), 1);
  rules.figures[id] += random.between(-1, 2);
  refusalOf(() => play.command({ type: 'house-rules', rules }));
}

/** Any game's renaming that `meddlerOf` leaves out. */
function rename(game, play, random) {
  if (game.id !== 'border-wars') return;
  const [{ id }] = random.draw([...play.state.countries, ...play.state.armies], 1);
  play.command({ type: 'rename', id, name: `Name ${random.between(1, 99)}` });
}

/** The umpire's story, and in the fog that of the seat as well. */
function storiesOf(game, { state, journal }) {
  const stories = { umpire: { state, journal } };
  if (!game.isFogged(state)) return stories;
  return { ...stories, [state.seat.side]: seatView(game, { state, journal }) };
}

/** Every line as it was first told, and as it is told when its story is last seen. */
function toldTwice(game, seed, isNews) {
  const play = newGame(game, seed, game.generate(seed, planFor(game)));
  const [moveOn, random] = [meddlerOf(game, seed), Random.fromSeed(`past ${seed}`)];
  const [first, last, headings] = [{}, {}, []];
  const linesIn = ({ state, journal }, from) => {
    const teller = game.teller(state, journal);
    return journal.slice(from).map((entry) => teller.tell(entry));
  };
  let endings = 0;
  for (let moves = 0; moves < MOST_MOVES && endings < 2; moves++) {
    if (play.finished) {
      changeAFigure(game, play, random);
      if (game.id !== 'warpath' || ++endings === 2) break;
      play.command({ type: 'play-on' });
    } else if (play.question && random.fraction() < 0.05) {
      (random.fraction() < 0.7 ? changeAFigure : rename)(game, play, random);
    } else moveOn(play);
    for (const [eyes, story] of Object.entries(storiesOf(game, play))) {
      (first[eyes] ??= []).push(...linesIn(story, first[eyes].length));
      last[eyes] = story;
    }
    while (headings.length < play.state.turn)
      headings.push(game.nameOfTurn(play.state, headings.length));
  }
  const again = Object.keys(first).map((eyes) =>
    linesIn(last[eyes], 0).slice(0, first[eyes].length),
  );
  return {
    untoldNews: play.journal.filter((entry, at) => isNews(entry) && first.umpire[at] === null),
    first: [...Object.values(first).flat(), ...headings],
    again: [...again.flat(), ...headings.map((_, turn) => game.nameOfTurn(play.state, turn))],
  };
}

describe.each(GAMES)('the chronicle of $name', ({ id }) => {
  it.each(seeds(1, 30))(
    'reads the same after any later play: seed %s',
    async (seed) => {
      const { pacing } = await import(`../../src/games/${id}/view/pacing.ts`);
      const { first, again, untoldNews } = toldTwice(await loadGame(id), seed, pacing.isNews);
      const changed = first.flatMap((was, at) => (was === again[at] ? [] : [[was, again[at]]]));
      expect(changed.slice(0, 3)).toEqual([]);
      // Play would stop for these with “There is news”, and the chronicle would have none.
      expect(untoldNews).toEqual([]);
      expect(first.filter(Boolean).length).toBeGreaterThan(15);
    },
    120_000,
  );
});
