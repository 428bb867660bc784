import { firstDice, type Opening } from '../../../engine';
import type { WarEvent } from '../model/events';
import type { Scenario } from '../model/scenario';
import type { War } from '../model/state';
import { SIDES } from '../model/units';
import { organise } from './forces';
import { strengthOfSide } from './lookup';

export function startWar(scenario: Scenario, seed: string): Opening<War, WarEvent> {
  const account = { raised: 0, lost: 0, struck: 0 };
  const state: War = {
    turn: 0,
    dice: firstDice(seed),
    phase: 'scouting',
    queue: [{ step: 'set-up' }, { step: 'month' }],
    result: null,
    scenario,
    forces: structuredClone(scenario.forces),
    formed: scenario.forces.length,
    ledger: { british: { ...account }, american: { ...account } },
    raids: [],
    lastRaids: [],
    reach: {},
    chores: [],
    isWinter: false,
    frenchFleet: null,
    hasNavy: true,
    hasStandIn: false,
  };
  for (const side of SIDES) state.ledger[side].raised = strengthOfSide(state, side);
  organise(state);
  return { state, journal: [] };
}
