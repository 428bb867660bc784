import type { Steps } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task } from '../model/tasks';
import { fight } from './battles';
import { counterAttack } from './counter-attack';
import { drift, rollFirstLevels } from './diplomacy';
import { checkTerm } from './ending';
import { march } from './marches';
import { muster } from './muster';
import { occupy } from './occupation';
import { checkPeace, makeTreaty } from './peace';
import { actOnTensions, giveWarnings, plot, weighAttack } from './plots';
import { testReadiness } from './readiness';
import { recruit } from './recruiting';
import { checkSupply } from './supply';
import { campaign, holdCouncil, openMove, openPhase } from './turn';

/** Every step of a move, in the order in which they come. */
export const STEPS: Steps<RuleContext, Task> = {
  'first-levels': rollFirstLevels,
  move: openMove,
  recruit,
  drift,
  treaty: makeTreaty,
  intent: weighAttack,
  tensions: actOnTensions,
  plot,
  warnings: giveWarnings,
  muster,
  campaign,
  phase: openPhase,
  council: holdCouncil,
  'counter-attack': counterAttack,
  march,
  readiness: testReadiness,
  fight,
  occupy,
  supply: checkSupply,
  peace: checkPeace,
  term: checkTerm,
};
