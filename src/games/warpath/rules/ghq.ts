import { consult, type Step } from '../../../engine/questions';
import type { Figures } from '../figures';
import { GHQ } from '../pieces';
import type { Umpire } from '../state';
import type { OutcomeOf } from '../tables';
import { asKnownTo } from './belief';
import { enterSquare } from './marches';
import { nextOfficer, raiseForce, setOut } from './muster';
import { because, WAIT } from './orders';
import { reviewOrders } from './review';
import { areaCommander } from './seniority';

// Rule book: GHQ.

function menSent({ company, battalion }: Figures, outcome: OutcomeOf<'ghq'>): number {
  return {
    none: 0,
    'one-company': company,
    'two-companies': 2 * company,
    'three-companies': 3 * company,
    battalion,
  }[outcome];
}

export function* ghqReplies(umpire: Umpire): Step {
  const { state } = umpire;
  if (state.request?.status !== 'delivered') return;
  const { tables, figures, entry } = state.scenario;
  const occasion = { subject: GHQ, square: entry };
  const { outcome } = yield* consult(tables.ghq, occasion);

  const strength = menSent(figures, outcome);
  const arrivesOn = state.turn + figures.reinforcementDays;
  state.request = strength > 0 ? { status: 'granted', strength, arrivesOn } : null;
  umpire.record({ type: 'ghq-replied', ...occasion, strength, arrivesOn });
}

/** Reinforcements appear on the entry road, and march toward the area commander. */
export function bringReinforcements(umpire: Umpire): void {
  const { state } = umpire;
  const { request, scenario } = state;
  if (request?.status === 'lost' && state.turn >= request.closesOn) state.request = null;
  if (request?.status !== 'granted' || state.turn < request.arrivesOn) return;

  state.request = null;
  state.ledger.crown.arrived += request.strength;
  const column = raiseForce(umpire, {
    kind: 'regulars',
    commander: nextOfficer(state),
    home: null,
    square: scenario.entry,
    strength: request.strength,
    bands: [],
  });
  const chief = areaCommander(asKnownTo(state, column));
  const aim = chief && chief.id !== column.id ? { kind: 'join' as const, target: chief.id } : WAIT;
  setOut(umpire, column, aim, because(state, 'ghq'));
  reviewOrders(umpire);
  enterSquare(umpire, column);
}
