import { consult, type Consulted, type Occasion, type Step } from '../../../../engine';
import type { Aim, Force } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import type { OutcomeOf } from '../../model/tables';
import type { TaskOf } from '../../model/tasks';
import { asKnownTo } from '../fog/belief';
import { forceById, forceStillAt, isWoodsman, nearestTo, standing } from '../frontier/lookup';
import { haveMetLately, mayFight, noteMeeting } from '../frontier/meetings';
import { isHalted } from '../frontier/pace';
import { sideOf } from '../frontier/sides';
import { because, destinationOf, giveOrder, homeward, isHunting } from '../orders/orders';
import { giveBattle } from './battle';

// Rule book: Chance encounters.

/** One side of a chance encounter. It has a choice only if it noticed. */
interface Wary {
  force: Force;
  choice: Consulted<OutcomeOf<'encounter'>> | undefined;
}

function facing(force: Force, enemy: Force): Occasion {
  return { subject: force.id, square: force.square, about: enemy.id };
}

function* notices({ scenario }: Campaign, force: Force, enemy: Force): Step<boolean> {
  const table = scenario.tables[isWoodsman(force) ? 'spot-woodsmen' : 'spot-troops'];
  const { outcome } = yield* consult(table, facing(force, enemy));
  return outcome === 'notices';
}

export function* chanceEncounter(context: RuleContext, task: TaskOf<'encounter'>): Step {
  const { state } = context;
  const { square } = task;
  const mover = forceStillAt(state, task);
  const other = forceById(state, task.enemy);
  if (!mover || other?.square !== square || !mayFight(state, square)) return;

  // A force sent after this very enemy finds him without a roll.
  if (isHunting(mover, other)) return giveBattle(context, square, sideOf(mover));
  if (isHunting(other, mover)) return giveBattle(context, square, sideOf(other));

  const [troops, party] = sideOf(mover) === 'crown' ? [mover, other] : [other, mover];
  if (!party.hostile || haveMetLately(state, troops, party)) return;

  const { encounter } = state.scenario.tables;
  const partyNotices = yield* notices(state, party, troops);
  const troopsNotice = yield* notices(state, troops, party);
  const partyChoice = partyNotices ? yield* consult(encounter, facing(party, troops)) : undefined;
  const troopsChoice = troopsNotice ? yield* consult(encounter, facing(troops, party)) : undefined;

  noteMeeting(state, troops, party, false);
  settle(
    context,
    mover,
    { force: party, choice: partyChoice },
    { force: troops, choice: troopsChoice },
  );
}

function settle(context: RuleContext, mover: Force, party: Wary, troops: Wary): void {
  const { state } = context;
  const { square } = mover;
  const sides = [party, troops];
  const chose = (outcome: OutcomeOf<'encounter'>): Wary[] =>
    sides.filter((side) => side.choice?.outcome === outcome);
  const isComing = (side: Wary): boolean =>
    side.choice !== undefined || side.force === mover || isOnTheMove(state, side.force);

  const withdrawing = chose('withdraw');
  // The warriors are listed first: if both take cover, it is they who lie in wait.
  const ambusher = chose('take-cover').find((side) => isComing(side === party ? troops : party));
  const attacker = ambusher ?? chose('attack')[0];

  const comesToBlows = attacker ? 'fight' : 'nothing';
  context.record({
    type: 'encounter',
    subject: troops.force.id,
    square,
    enemy: party.force.id,
    noticed: sides.filter((side) => side.choice).map((side) => side.force.id),
    came: withdrawing.length > 0 ? 'withdrawal' : comesToBlows,
  });
  for (const { force, choice } of withdrawing) {
    const cause = because(state, 'encounter', choice && { roll: choice.note });
    giveOrder(context, force, lineOfRetreat(asKnownTo(state, force), force), cause);
  }
  if (attacker && withdrawing.length === 0) {
    giveBattle(context, square, sideOf(attacker.force), ambusher?.force);
  }
}

/** Marching orders are not enough: it may be drunk, spent by a fight, or already there. */
function isOnTheMove(state: Campaign, force: Force): boolean {
  const destination = destinationOf(state, force);
  return destination !== undefined && destination !== force.square && !isHalted(state, force);
}

function lineOfRetreat(state: Campaign, force: Force): Aim {
  if (force.kind === 'warriors') return homeward(state, force);
  const haven = nearestTo(state, force.square, standing(state, 'settlement'));
  const isRefugee = force.kind === 'refugees';
  if (!haven) return homeward(state, force, isRefugee ? 'refuge' : 'return');
  return { kind: isRefugee ? 'refuge' : 'withdraw', target: haven.id };
}
