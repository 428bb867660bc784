import type { Steps } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task } from '../model/tasks';
import { fightRound, offerAttack, takeLosses, waver } from './battles';
import { meetEntry, moveBritish } from './british';
import { harass, makeContact, moveOnBoard, raid } from './contact';
import {
  awaitChores,
  endBritishMovement,
  endWar,
  openMonth,
  openPhase,
  reinforce,
  setUp,
} from './month';
import { follow, moveOnChart } from './off-board';
import { measureReach } from './reach';
import { offerScouting, scout } from './scouting';
import { standInMove } from './stand-in';

/** Every step of a month, in the order in which they come. */
export const STEPS: Steps<RuleContext, Task> = {
  'set-up': setUp,
  month: openMonth,
  reinforcements: reinforce,
  phase: openPhase,
  scouting: offerScouting,
  scout,
  'british-move': moveBritish,
  'stand-in-move': standInMove,
  entered: meetEntry,
  'small-forces': endBritishMovement,
  'small-force': harass,
  'british-attack': offerAttack,
  round: fightRound,
  losses: takeLosses,
  waver,
  reach: measureReach,
  contact: makeContact,
  raid,
  'chart-move': moveOnChart,
  follow,
  'board-move': moveOnBoard,
  chores: awaitChores,
  end: endWar,
};
