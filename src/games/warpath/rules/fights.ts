import { askResult } from '../../../battle/odds';
import { shareOut } from '../../../battle/shares';
import { waitsForTable } from '../../../battle/tabletop';
import { consult, type Step } from '../../../engine/questions';
import { sumOf } from '../../../engine/sums';
import type { EntryOf } from '../events';
import type { Body, Force, Place, Side } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { clearField } from './aftermath';
import { enemyOf, forceById, forcesAt, isPlace, menIn, standingPlaceAt } from './lookup';
import { mayFight } from './meetings';
import { takeMen } from './men';
import { briefFight, combatants } from './strengths';
import { loseCommander } from './tabletop';
import { isHostile } from './tribes';

// Rule book: Fights.

export function* springAmbush({ state, next }: Umpire, task: TaskOf<'surprise'>): Step {
  const ambusher = forceById(state, task.ambusher);
  if (!ambusher) return next({ ...task, step: 'fight', ambusher: null, surprise: null });
  const occasion = { subject: ambusher.id, square: task.square };
  const { outcome } = yield* consult(state.scenario.tables.surprise, occasion);
  next({ ...task, step: 'fight', surprise: outcome });
}

export function* fight(umpire: Umpire, task: TaskOf<'fight'>): Step {
  const { state } = umpire;
  const { square, attacker, ambusher, surprise } = task;
  const bodies = {
    crown: combatants(state, square, 'crown'),
    nations: combatants(state, square, 'nations'),
  };
  const [leader] = bodies[attacker];
  if (!leader || bodies[enemyOf(attacker)].length === 0 || !mayFight(state, square)) return;

  const briefing = briefFight(state, task);
  const occasion = { subject: leader.id, square };
  const { labels } = state.scenario;
  const isHis = waitsForTable(state, briefing);
  const result = yield* askResult(
    briefing,
    { isHis, ...occasion },
    (side) => `Victory for ${labels[side]}`,
  );
  const { winner } = result;

  const place = standingPlaceAt(state, square);
  const provokes =
    place?.kind === 'village' &&
    winner !== 'crown' &&
    !isHostile(state, place) &&
    isAttacked(state, place, attacker);
  const men = { crown: headcount(bodies.crown), nations: headcount(bodies.nations) };
  const bleed = (side: Side): EntryOf<'fight'>['crown'] => {
    const counted = result.losses[briefing.sides.findIndex((one) => one.side === side)];
    const losses =
      counted ?? lossesOf(state, men[side], men[enemyOf(side)], winner !== enemyOf(side));
    inflict(bodies[side], losses);
    state.ledger[side].fallen += losses;
    return { bodies: bodies[side].map((body) => body.id), men: men[side], losses };
  };
  umpire.record({
    type: 'fight',
    ...occasion,
    attacker,
    winner,
    odds: briefing.odds,
    place: place?.id ?? null,
    ambusher,
    // A fight on screen rolls its own surprises.
    surprise: result.game === undefined ? surprise : null,
    crown: bleed('crown'),
    nations: bleed('nations'),
  });
  for (const body of [...bodies.nations, ...bodies.crown]) {
    if (result.fallen.includes(body.id)) loseCommander(umpire, body);
  }
  if (provokes) {
    place.provoked = true;
    umpire.record({ type: 'provoked', subject: place.id, square });
  }
  clearField(umpire, square, winner);
}

/** Troops who were only passing through when they were set upon have attacked nobody. */
function isAttacked(state: Campaign, village: Place, attacker: Side): boolean {
  const meansToAttack = ({ order }: Force): boolean =>
    order.kind === 'attack' && order.target === village.id;
  return attacker === 'crown' || forcesAt(state, village.square, 'crown').some(meansToAttack);
}

function headcount(bodies: Body[]): number {
  return sumOf(bodies, menIn);
}

/** A share of his own strength or twice the enemy's, whichever is less. In a draw, both lose as winners. */
function lossesOf(state: Campaign, own: number, enemy: number, won: boolean): number {
  const { winnerLoss, loserLoss, lossCap } = state.scenario.figures;
  return Math.round(((won ? winnerLoss : loserLoss) * Math.min(own, lossCap * enemy)) / 100);
}

function inflict(bodies: Body[], losses: number): void {
  const shares = shareOut(losses, bodies.map(menIn));
  bodies.forEach((body, index) => {
    const takenIn = isPlace(body) ? body.refugees : 0;
    const [own = 0, refugees = 0] = shareOut(shares[index] ?? 0, [body.strength, takenIn]);
    takeMen(body, own);
    if (isPlace(body)) body.refugees -= refugees;
  });
}
