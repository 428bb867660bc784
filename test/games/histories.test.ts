import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { copyOf, Playthrough, Random, wind } from '../../src/engine';
import { GAMES, loadGame } from '../../src/registry/games';
import { reopened } from '../files/campaigns';
import { meddlerOf, planFor } from './meddlers';
import { IS_LONG, seeds } from './whole-games';

/** In the soundness run, every game is played to its end. */
const MOST_RECORDS = IS_LONG ? Infinity : 120;

/** Plays at random, with undos and redos, and keeps the text of the position at each record. */
function played(game, seed) {
  const play = Playthrough.begin(game, seed, game.generate(seed, planFor(game)));
  const [moveOn, random] = [meddlerOf(game, seed), Random.fromSeed(seed)];
  const moments = [JSON.stringify(play.timeline.position)];
  while (!play.finished && moments.length < MOST_RECORDS) {
    const { turn } = play.state;
    moveOn(play);
    const isAtStop = play.finished || (play.question && !play.question.isRoutine);
    if (!isAtStop && play.state.turn === turn) continue;
    moments[play.timeline.cursor] = JSON.stringify(play.timeline.position);
    if (random.fraction() < 0.03) play.undo();
    if (random.fraction() < 0.5) play.redo();
    // The next move ends whatever is still undone.
    moments.length = Math.min(moments.length, play.timeline.cursor + 1);
  }
  return { play, moments };
}

describe.each(GAMES)('a history of random play in $name', ({ id }) => {
  it.each(seeds(1, 12))(
    'is saved, reopened, and wound both ways exactly: seed %s',
    async (seed) => {
      const { play, moments } = played(await loadGame(id), seed);
      const { position: present, records, cursor } = (await reopened(play)).timeline;
      const everyPlace = [...Array.from({ length: records.length + 1 }).keys()];
      const route = [...everyPlace.slice(0, cursor).toReversed(), ...everyPlace];
      const position = copyOf(present);
      const compared = new Set();
      const wrong = route.filter((to, step) => {
        wind(position, records, route[step - 1] ?? cursor, to);
        if (moments[to] === undefined) return false;
        compared.add(to);
        return !isDeepStrictEqual(position, JSON.parse(moments[to]));
      });
      expect(wrong).toEqual([]);
      expect(compared.size).toBeGreaterThan(Math.max(10, records.length / 2));
      expect(records.map(({ action }) => action)).toContain('command');
    },
    900_000,
  );
});
