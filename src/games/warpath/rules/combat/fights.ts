import { askResult, waitsForTable } from '../../../../battle';
import { consult, type Step, sumOf } from '../../../../engine';
import type { EntryOf } from '../../model/events';
import type { Body, Force, Place, Side } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import type { TaskOf } from '../../model/tasks';
import { forceById, forcesAt, menIn, standingPlaceAt } from '../frontier/lookup';
import { mayFight } from '../frontier/meetings';
import { killMen } from '../frontier/men';
import { otherSide } from '../frontier/sides';
import { isHostile } from '../frontier/tribes';
import { clearField } from './aftermath';
import { briefFight, combatants } from './strengths';
import { loseCommander } from './tabletop';

// Rule book: Fights.

export function* springAmbush({ state, next }: RuleContext, task: TaskOf<'surprise'>): Step {
  const ambusher = forceById(state, task.ambusher);
  if (!ambusher) return next({ ...task, step: 'fight', ambusher: null, surprise: null });
  const occasion = { subject: ambusher.id, square: task.square };
  const { outcome } = yield* consult(state.scenario.tables.surprise, occasion);
  next({ ...task, step: 'fight', surprise: outcome });
}

export function* fight(context: RuleContext, task: TaskOf<'fight'>): Step {
  const { state } = context;
  const { square, attacker, ambusher, surprise } = task;
  const bodies = {
    crown: combatants(state, square, 'crown'),
    nations: combatants(state, square, 'nations'),
  };
  const [leader] = bodies[attacker];
  if (!leader || bodies[otherSide(attacker)].length === 0 || !mayFight(state, square)) return;

  const briefing = briefFight(state, task);
  const occasion = { subject: leader.id, square };
  const { labels } = state.scenario;
  const isForPlayer = waitsForTable(state, briefing);
  const result = yield* askResult(
    briefing,
    { isForPlayer, ...occasion },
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
      counted ?? lossesOf(state, men[side], men[otherSide(side)], winner !== otherSide(side));
    killMen(state, side, bodies[side], losses);
    return { bodies: bodies[side].map((body) => body.id), men: men[side], losses };
  };
  context.record({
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
    if (result.fallen.includes(body.id)) loseCommander(context, body);
  }
  if (provokes) {
    place.provoked = true;
    context.record({ type: 'provoked', subject: place.id, square });
  }
  clearField(context, square, winner);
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
