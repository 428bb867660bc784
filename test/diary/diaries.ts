import { playOn, Playthrough } from '../../src/engine';
import { compileDiary, csvOf } from '../../src/files';
import { diarist, warpath } from '../../src/games/warpath';

export function played(scenario = warpath.generate('3')) {
  const play = Playthrough.begin(warpath, '3', scenario);
  playOn(play);
  return play;
}

export const diaryOf = (play, name = 'A campaign') => compileDiary(play, name, diarist);

export const csvFrom = (diary) => csvOf(diary, warpath, diary.view.state.scenario.ground);
