import type { Rules } from '../../../engine/game';
import { type HouseRulesCommand, rollOwnTable, withHouseRules } from '../../../engine/house-rules';
import { runBy, type Steps } from '../../../engine/steps';
import { codex } from '../codex';
import type { WarsEvent } from '../events';
import type { Umpire, World } from '../state';
import type { Task } from '../tasks';
import { fight } from './battles';
import { obey, type WarsCommand } from './commands';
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
const STEPS: Steps<Umpire, Task> = {
  'first-levels': rollFirstLevels,
  move: openMove,
  'own-table': rollOwnTable,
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

export const rules: Rules<World, WarsEvent, WarsCommand | HouseRulesCommand> = {
  run: runBy(STEPS),
  obey: withHouseRules(codex, obey),
};
