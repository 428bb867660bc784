import { USUAL_TABLETOP } from '../../../battle/tabletop';
import type { Entry } from '../../../engine/game';
import { firstDice } from '../../../engine/random';
import type { CampaignEvent } from '../events';
import type { Scenario } from '../scenario';
import type { Campaign, Umpire } from '../state';
import { menOnMap } from './men';
import { raiseForce } from './muster';
import { setScene } from './scene';
import { placeAtPeace } from './sightings';

/** The eve of the campaign: day 0, with the first dawn to come. */
export function startCampaign(
  scenario: Scenario,
  seed: string,
): { state: Campaign; journal: Entry<CampaignEvent>[] } {
  const account = { mustered: 0, arrived: 0, fallen: 0, scattered: 0 };
  const state: Campaign = {
    turn: 0,
    phase: 'raids',
    result: null,
    places: scenario.places.map(placeAtPeace),
    forces: [],
    couriers: [],
    request: null,
    dealDue: false,
    meetings: [],
    ledger: { crown: { ...account }, nations: { ...account } },
    issued: { forces: 0, couriers: 0, officers: 0 },
    seat: null,
    tabletop: { ...USUAL_TABLETOP },
    queue: [{ step: 'dawn' }],
    dice: firstDice(seed),
    scenario,
  };
  const journal: Entry<CampaignEvent>[] = [];
  const umpire: Umpire = {
    state,
    record: (event) => void journal.push({ turn: 0, ...event }),
    next: (...tasks) => void state.queue.push(...tasks),
  };
  for (const posting of scenario.forces) raiseForce(umpire, { ...posting, bands: [] });
  setScene(umpire);
  state.ledger.crown.mustered = menOnMap(state, 'crown');
  state.ledger.nations.mustered = menOnMap(state, 'nations');
  return { state, journal };
}
