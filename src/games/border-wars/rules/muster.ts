import { consult, shareOut, type Step, sumOf } from '../../../engine';
import type { Army, Order, War } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import { MUSTERS } from '../model/tables';
import type { TaskOf } from '../model/tasks';
import { formArmy, orderOf, strikeOff } from './armies';
import {
  armiesOf,
  atCapital,
  atTown,
  capitalOf,
  enemiesAt,
  isAfar,
  strengthOf,
  townsOf,
  warBy,
} from './lookup';
import { isOnBorder, wayTo } from './roads';

// Rule book: Being attacked.

/** The attacker's border towns, the nearest to the enemy's capital first. */
function stagingTowns(state: World, { attacker, defender }: War): string[] {
  const capital = capitalOf(state, defender).id;
  const distance = (from: string): number =>
    wayTo(
      state,
      from,
      ({ id }) => id === capital,
      ({ owner }) => (owner === defender ? 1 : Infinity),
    )?.length ?? state.towns.length;
  return townsOf(state, attacker)
    .filter(
      ({ id, holder }) =>
        holder === attacker &&
        isOnBorder(state, id, defender) &&
        enemiesAt(state, id, attacker).length === 0,
    )
    .map(({ id }) => id)
    .toSorted((a, b) => distance(a) - distance(b));
}

/** The whole field army is formed afresh, and the invaders are found already at the border. */
export function* muster({ state, record }: RuleContext, { attacker }: TaskOf<'muster'>): Step {
  const war = warBy(state, attacker);
  const staging = war ? stagingTowns(state, war) : [];
  const [first] = staging;
  if (!war || !first) return;
  const afar = isAfar(state, attacker, war.defender);
  const { outcome, note } = yield* consult(state.scenario.tables['army-size'], {
    ...atCapital(state, attacker),
    about: war.defender,
    isRoutine: afar,
  });
  const plan = MUSTERS[outcome];
  const old = armiesOf(state, attacker);
  const whole = strengthOf(old);
  const [attack = 0, support = 0] = shareOut(whole, [
    plan.attack,
    plan.support,
    100 - plan.attack - plan.support,
  ]);
  // The old armies are used again, so that the names that the player gave them last.
  const form = (town: string, men: number, order: Order): Army =>
    Object.assign(old.shift() ?? formArmy(state, attacker, town, men, order), {
      town,
      cameFrom: null,
      men,
      support: 0,
      line: [],
      defeats: 0,
      order,
    });
  const supports = shareOut(support, plan.armies);
  const order = orderOf(state, 'invade', capitalOf(state, war.defender).id, 'muster', note);
  const armies = shareOut(attack, plan.armies).flatMap((men, index) => {
    if (men === 0) return [];
    const army = form(staging[index % staging.length] ?? first, men, order);
    army.support = supports[index] ?? 0;
    return [army];
  });
  const home = whole - strengthOf(armies);
  if (home > 0)
    form(capitalOf(state, attacker).id, home, orderOf(state, 'hold', null, 'home-guard', note));
  strikeOff(state, old);
  record({
    type: 'mustered',
    ...atTown(state, attacker, first),
    isAfar: afar,
    armies: armies.map(({ id, town, men }) => ({ id, town, men })),
    support: sumOf(armies, (army) => army.support),
    home,
  });
}
