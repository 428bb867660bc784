import { compileDiary } from '../../src/diary/compile';
import { Playthrough } from '../../src/engine/playthrough';
import { playOn } from '../../src/engine/runner';
import { warpath } from '../../src/games/warpath/game';
import { diarist } from '../../src/games/warpath/view/diary/diarist';
import { screen } from '../../src/games/warpath/view/screen';

export function played(scenario = warpath.generate('3')) {
  const play = Playthrough.begin(warpath, '3', scenario);
  playOn(play);
  return play;
}

export const sittingOf = (play, name = 'A campaign') => ({ name, game: warpath, screen, play });

export const diaryOf = (play, name?) => compileDiary(sittingOf(play, name), diarist);
