import type { Rules } from '../../../engine/game';
import { rollOwnTable } from '../../../engine/house-rules';
import { runBy, type Steps } from '../../../engine/steps';
import type { CampaignEvent } from '../events';
import type { Campaign, Umpire } from '../state';
import type { Task } from '../tasks';
import { raiseAlarm } from './alarm';
import { arrive } from './arrivals';
import { answerMessage } from './commanders';
import { type CampaignCommand, obey } from './commands';
import { deliver, ride, ridingImpulse, runGauntlet } from './couriers';
import { dawn, openPhase } from './day';
import { chanceEncounter } from './encounters';
import { runTimers } from './evening';
import { fight, springAmbush } from './fights';
import { liftFog } from './fog-changes';
import { bringReinforcements, ghqReplies } from './ghq';
import { march, marchingImpulse } from './marches';
import { react } from './reactions';
import { sendReports } from './reports';
import { holdCouncil, seating } from './seats';
import { soberUp, testSettlement } from './settlements';
import { assault, makeContact } from './sieges';
import { testTerritory } from './territory';
import { dealRaid, takeRevenge } from './uprising';
import { checkVictory } from './victory';

/** Every step of a day, in the order in which they come. */
const STEPS: Steps<Umpire, Task> = {
  dawn,
  phase: openPhase,
  council: holdCouncil,
  'fog-lifts': liftFog,
  'own-table': rollOwnTable,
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

export const rules: Rules<Campaign, CampaignEvent, CampaignCommand> = {
  run: runBy(STEPS),
  obey,
  seating,
};
