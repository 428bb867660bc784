import { MOVES_TO_BREAK } from '../model/figures';
import type { Army, Town } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { giveOrder, orderOf } from './armies';
import {
  atTown,
  capitalOf,
  enemiesAt,
  invadersIn,
  isAfar,
  strengthOf,
  townOf,
  warBy,
} from './lookup';
import { wayFor } from './roads';

// Rule book: Capitals and supply.

/** The retaken town on its line that has been held longest. The move of the retaking is the first. */
export function cutOf(state: World, army: Army): { town: string; moves: number } | undefined {
  return army.line
    .map((id) => townOf(state, id))
    .flatMap(({ id, retakenOn }) =>
      retakenOn === null ? [] : [{ town: id, moves: state.turn - retakenOn + 1 }],
    )
    .toSorted((a, b) => b.moves - a.moves)[0];
}

export function stormsOn({ scenario }: World, { besiegedOn }: Town): number | undefined {
  return besiegedOn === null ? undefined : besiegedOn + scenario.figures.siege;
}

/** An invader that is run by the tables turns back if it cannot storm in time, and can win in time. */
export function watchLine(context: RuleContext, army: Army): void {
  const { state } = context;
  const war = warBy(state, army.country);
  if (!war || army.order.cause === 'player') return;
  const cut = cutOf(state, army);
  if (army.order.kind === 'reopen' && cut?.town !== army.order.target) {
    army.order = orderOf(state, 'invade', capitalOf(state, war.defender).id, 'muster');
  }
  if (!cut || army.order.kind === 'reopen') return;
  const left = MOVES_TO_BREAK - cut.moves;
  const willStorm = (stormsOn(state, townOf(state, army.town)) ?? Infinity) < state.turn + left;
  const way = wayFor(state, army, ({ id }) => id === cut.town, 'reopen');
  const holders =
    strengthOf(enemiesAt(state, cut.town, army.country)) + townOf(state, cut.town).garrison;
  if (
    !willStorm &&
    way &&
    way.length <= left + 1 &&
    army.men >= holders * state.scenario.figures.turnBack
  ) {
    giveOrder(context, army, orderOf(state, 'reopen', cut.town, 'line-cut'));
  }
}

/** Lines are counted before a capital is stormed, so a line that breaks this move saves it. */
export function checkSupply(
  { state, record, next }: RuleContext,
  { attacker }: TaskOf<'supply'>,
): void {
  const war = warBy(state, attacker);
  if (!war) return;
  const afar = isAfar(state, attacker, war.defender);
  for (const army of invadersIn(state, war)) {
    const cut = cutOf(state, army);
    if (!cut) continue;
    const told = { ...atTown(state, army.id, cut.town), isAfar: afar, town: cut.town };
    if (cut.moves < MOVES_TO_BREAK) {
      record({ type: 'line-cut', ...told, moves: cut.moves });
      continue;
    }
    army.order = orderOf(state, 'retreat', null, 'line-broken');
    army.line = [];
    record({ type: 'line-broken', ...told });
  }
  const capital = townOf(state, capitalOf(state, war.defender).id);
  if (capital.besiegedOn !== null && enemiesAt(state, capital.id, war.defender).length === 0) {
    capital.besiegedOn = null;
    record({
      type: 'siege-raised',
      ...atTown(state, capital.id, capital.id),
      isAfar: afar,
      town: capital.id,
    });
  }
  if (state.turn >= (stormsOn(state, capital) ?? Infinity))
    next({ step: 'fight', town: capital.id, attacker, isStorm: true });
  next({ step: 'peace', attacker });
}
