import { NOWHERE, type Steps } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task } from '../model/tasks';
import { act, loadGun } from './actions';
import { blunder, stray } from './animals';
import { arrive } from './arrivals';
import { holdCouncil } from './council';
import { fire, volley } from './firing';
import { fight } from './melee';
import { befall, drawEvent } from './mishaps';
import { openMorale, waver } from './morale';
import { move, throwPace } from './moves';
import { react, rest, testPanic, testShock } from './nerves';
import { chase } from './pursuit';
import { riskMarsh } from './spectacles';
import { callRoll, openPhase, openTurn } from './turn';
import { testInjury, testMount, wound } from './wounds';

/** Every step of a turn, in the order in which they come. */
export const STEPS: Steps<RuleContext, Task> = {
  turn: openTurn,
  phase: openPhase,
  event: drawEvent,
  mishap: befall,
  arrival: arrive,
  marsh: riskMarsh,
  pace: throwPace,
  council: holdCouncil,
  move,
  chase,
  stray,
  blunder,
  moved: ({ record }) => record({ type: 'moved', ...NOWHERE }),
  act,
  load: loadGun,
  fire,
  volley,
  melee: fight,
  wound,
  injury: testInjury,
  'mount-injury': testMount,
  shock: testShock,
  react,
  rest,
  panic: testPanic,
  morale: openMorale,
  waver,
  'roll-call': callRoll,
};
