import { NOWHERE, Refusal } from '../../../engine';
import { PREPARATION } from '../model/figures';
import type { Army, Order } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import { absorb, formArmy, giveOrder, orderOf } from './armies';
import {
  areAtWar,
  armiesOf,
  armyOf,
  atCapital,
  atTown,
  capitalOf,
  countryOf,
  isInvading,
  warBy,
  warOn,
} from './lookup';
import { makePeace } from './peace';
import { beginWar } from './plots';
import { neighboursOf, wayFor } from './roads';

// Rule book: Attacking; Marches, battles and the end.

const MOST_ARMIES = 12;

function hisArmy(state: World, id: string): Army {
  const army = armyOf(state, id);
  if (army?.country !== state.scenario.player) throw new Refusal('That is not one of your armies.');
  if (state.queue.some((task) => task.step === 'muster' && task.attacker === army.country))
    throw new Refusal('Roll the size of the attack first: it forms your armies afresh.');
  if (army.order.kind === 'retreat')
    throw new Refusal('That army is in retreat, and takes no orders until it is home.');
  return army;
}

export function orderArmy(context: RuleContext, id: string, target: string | null): void {
  const { state } = context;
  const army = hisArmy(state, id);
  const other = armyOf(state, target);
  const goal = other?.town ?? target;
  if (goal !== null && !wayFor(state, army, (town) => town.id === goal, 'march')) {
    throw new Refusal(
      'An army may march only in its own country, or in one on which you have declared war.',
    );
  }
  const isAttack =
    other !== undefined &&
    other.order.kind !== 'retreat' &&
    areAtWar(state, army.country, other.country);
  if (isAttack) giveOrder(context, army, orderOf(state, 'attack', other.id, 'player'));
  else if (goal === null || goal === army.town)
    giveOrder(context, army, orderOf(state, 'hold', null, 'player'));
  else giveOrder(context, army, orderOf(state, 'march', goal, 'player'));
}

function orderByTables(state: World, army: Army): Order {
  const war = warBy(state, army.country);
  return war && isInvading(state, army)
    ? orderOf(state, 'invade', capitalOf(state, war.defender).id, 'handed-over')
    : orderOf(state, 'return', capitalOf(state, army.country).id, 'handed-over');
}

export function handOver(context: RuleContext, id: string): void {
  const army = hisArmy(context.state, id);
  giveOrder(context, army, orderByTables(context.state, army));
}

export function delegate({ state, record }: RuleContext, isDelegated: boolean): void {
  state.isDelegated = isDelegated;
  state.isCouncilDue = !isDelegated;
  for (const army of isDelegated ? armiesOf(state, state.scenario.player) : []) {
    if (army.order.cause === 'player') army.order = orderByTables(state, army);
  }
  record({ type: 'delegated', ...NOWHERE, isDelegated });
}

/** Both parts are then under the player's own orders, or the tables would put them together again. */
export function split({ state, record }: RuleContext, id: string, men: number): void {
  const army = hisArmy(state, id);
  if (!Number.isInteger(men) || men < 1 || men >= army.men)
    throw new Refusal(
      `An army of ${army.men} can detach a whole number of men, fewer than it has.`,
    );
  if (armiesOf(state, army.country).length >= MOST_ARMIES)
    throw new Refusal(`You may have ${MOST_ARMIES} armies at most.`);
  const hold = orderOf(state, 'hold', null, 'player');
  const part = formArmy(state, army.country, army.town, men, hold);
  Object.assign(part, { line: [...army.line], cameFrom: army.cameFrom });
  army.men -= men;
  if (army.order.kind === 'hold' || army.order.kind === 'return') army.order = hold;
  record({ type: 'split', ...atTown(state, army.id, army.town), part: part.id, men });
}

export function merge({ state, record }: RuleContext, id: string, partId: string): void {
  const [army, part] = [hisArmy(state, id), hisArmy(state, partId)];
  if (army === part || army.town !== part.town)
    throw new Refusal('Only two armies in the same town can merge.');
  absorb(state, army, part);
  record({ type: 'merged', ...atTown(state, army.id, army.town), part: part.id });
}

/** Why the player cannot declare war on a country, if that is so. */
export function barToWar(state: World, on: string): string | undefined {
  const { player } = state.scenario;
  if (!neighboursOf(state, player).includes(on))
    return 'You can attack only across a shared border.';
  if (areAtWar(state, player, on)) return 'You are already at war.';
  if (warBy(state, player)) return 'You can invade only one country at a time.';
  return warOn(state, on) && `${countryOf(state, on).name} is already being invaded.`;
}

export function declareWar(
  { state, record, next }: RuleContext,
  defender: string,
  byTable: boolean,
): void {
  const bar = barToWar(state, defender);
  if (bar !== undefined) throw new Refusal(bar);
  const attacker = state.scenario.player;
  // This move's marches are the first of the player's preparation, unless they are already made.
  const first = state.turn + Number(state.phase === 'supply' || state.phase === 'marches');
  beginWar(state, { attacker, defender, crossesOn: first + PREPARATION });
  record({ type: 'declared', ...atCapital(state, defender), subject: attacker, defender });
  if (!byTable) return;
  // The roll comes before the council goes on, so that the player gives orders to the armies that it forms.
  if (state.queue[0]?.step === 'council') state.queue.unshift({ step: 'muster', attacker });
  else next({ step: 'muster', attacker });
}

export function callOff(context: RuleContext): void {
  const war = warBy(context.state, context.state.scenario.player);
  if (!war) throw new Refusal('You are invading nobody.');
  makePeace(context, war, 'called-off');
}
