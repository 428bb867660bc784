import type { Steps } from '../../../engine';
import type { RuleContext } from '../model/state';
import type { Task } from '../model/tasks';
import { chanceEncounter } from './combat/encounters';
import { fight, springAmbush } from './combat/fights';
import { react } from './combat/reactions';
import { assault, makeContact } from './combat/sieges';
import { testTerritory } from './combat/territory';
import { deliver, ride, ridingImpulse, runGauntlet } from './day/couriers';
import { dawn, openPhase } from './day/day';
import { runTimers } from './day/evening';
import { checkVictory } from './day/victory';
import { arrive } from './marching/arrivals';
import { march, marchingImpulse } from './marching/marches';
import { soberUp, testSettlement } from './marching/settlements';
import { raiseAlarm } from './responses/alarm';
import { answerMessage } from './responses/commanders';
import { bringReinforcements, ghqReplies } from './responses/ghq';
import { dealRaid, takeRevenge } from './responses/uprising';
import { holdCouncil } from './seats/councils';
import { liftFog } from './seats/fog-changes';
import { sendReports } from './seats/reports';

/** Every step of a day, in the order in which they come. */
export const STEPS: Steps<RuleContext, Task> = {
  dawn,
  phase: openPhase,
  council: holdCouncil,
  'fog-lifts': liftFog,
  revenge: takeRevenge,
  deal: dealRaid,
  'riding-impulse': ridingImpulse,
  ride,
  gauntlet: runGauntlet,
  deliver,
  respond: answerMessage,
  ghq: ghqReplies,
  'marching-impulse': marchingImpulse,
  march,
  territory: testTerritory,
  contact: makeContact,
  alarm: raiseAlarm,
  encounter: chanceEncounter,
  settlement: testSettlement,
  arrive,
  assault,
  surprise: springAmbush,
  fight,
  react,
  reinforcements: bringReinforcements,
  sober: soberUp,
  timers: runTimers,
  reports: sendReports,
  victory: checkVictory,
};
