import type { Eyes, View } from '../game/view';
import { Lookback } from '../history/lookback';
import type { Play } from './child';

type Viewed = Pick<Play, 'game' | 'state' | 'journal' | 'question'>;

function eyesOf({ game, state }: Viewed): Eyes {
  return game.isFogged(state) ? 'seat' : 'umpire';
}

/** The present, as the player may see it, or else as another seat does. */
export function viewNow(play: Viewed, seat?: string): View {
  const { game, state, journal, question } = play;
  const eyes = seat === undefined ? eyesOf(play) : 'seat';
  return game.viewFor({ state, journal, told: journal.length }, { eyes, seat, asking: question });
}

/** A past moment. Unless told whose eyes, it stays in the fog for as long as the present is. */
export function viewThen(
  play: Viewed,
  { position, journal, told }: Lookback,
  eyes = eyesOf(play),
): View {
  // The lookback is patched in place, so the view takes a copy of all of it.
  const moment = { state: structuredClone(position.state), journal, told };
  return play.game.viewFor(moment, { eyes, asking: null });
}
