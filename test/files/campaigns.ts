import { Playthrough } from '../../src/engine/playthrough';
import { openFile } from '../../src/files/door';
import { encodeSave } from '../../src/files/encode';
import { saveOf } from '../../src/files/formats';
import { loadGame } from '../../src/games/list';
import { warpath } from '../../src/games/warpath/game';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (play) => encodeSave(saveOf(play)).text;
export const open = (text) => openFile(typeof text === 'string' ? bytesOf(text) : text, loadGame);
export const reopened = async (play) => (await open(textOf(play))).play;

/** Runs on to the next question, or the end. */
export function settled(play) {
  while (!play.question && !play.finished) play.advance();
  return play;
}

export const begin = (seed) => settled(Playthrough.begin(warpath, seed));

/** The first moment, over the seeds from 1, at which a question is open and `isWanted` holds. */
export function campaignWhere(isWanted) {
  for (let seed = 1; seed <= 60; seed++) {
    const play = begin(String(seed));
    while (!play.finished) {
      if (isWanted(play)) return play;
      play.answer({ by: 'app' });
      settled(play);
    }
  }
  throw new Error('No campaign came to such a moment.');
}

/** All that two campaigns must share to be the same. */
export function essenceOf(play) {
  const { state, pending, waiting, journal } = JSON.parse(textOf(play));
  return { state, pending, waiting, journal, question: play.question };
}
