import { consult, shareOut, type Step } from '../../../engine';
import type { Army } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { formArmy, orderOf, strikeOff } from './armies';
import {
  armiesOf,
  atCapital,
  invadersIn,
  isAfar,
  isInvading,
  strengthOf,
  townsOf,
  warBy,
} from './lookup';

// Rule book: Attacking.

/** Armies at home that have no order from the player. */
function freeArmies(state: World, country: string): Army[] {
  return armiesOf(state, country).filter(
    (army) =>
      army.order.cause !== 'player' && army.order.kind !== 'retreat' && !isInvading(state, army),
  );
}

export function* counterAttack(
  { state, record }: RuleContext,
  { attacker }: TaskOf<'counter-attack'>,
): Step {
  const war = warBy(state, attacker);
  if (!war || war.crossedOn === null) return;
  const { tables } = state.scenario;
  const { defender } = war;
  const since = state.turn - war.crossedOn;
  const [free, invaders] = [freeArmies(state, defender), invadersIn(state, war)];
  // Once the counter-attack is out, only armies that have since come free need a plan.
  const idle = war.hasCountered
    ? free.filter(({ order }) => order.cause !== 'counter-attack')
    : free;
  if (since < 2 || invaders.length === 0) return;
  if (idle.length === 0) {
    war.hasCountered = true;
    return;
  }
  const told = { ...atCapital(state, defender), isAfar: isAfar(state, attacker, defender) };
  const occasion = { ...atCapital(state, defender), about: attacker, isRoutine: told.isAfar };
  if (since < 4 && !war.hasCountered) {
    const { outcome } = yield* consult(
      tables[since === 2 ? 'counter-attack-2' : 'counter-attack-3'],
      occasion,
    );
    if (outcome === 'wait') return record({ type: 'hesitated', ...told });
  }
  const { outcome, note } = yield* consult(tables['counter-attack-plan'], occasion);
  const relieves =
    outcome.startsWith('relieve') &&
    townsOf(state, defender).some(({ holder }) => holder !== defender);
  const sizes = invaders.map(({ men }) => (outcome.endsWith('equal') ? 1 : men));
  const parts: { men: number; target: string | null }[] = [];
  war.hasCountered = true;
  // Men cannot change towns by being counted, so each town's are divided by themselves.
  for (const town of new Set(idle.map((army) => army.town))) {
    const here = idle.filter((army) => army.town === town);
    const relief = relieves ? Math.floor(strengthOf(here) / 2) : 0;
    const shares = [...shareOut(strengthOf(here) - relief, sizes), relief];
    const wanted = shares
      .map((men, index) => ({ men, target: invaders[index]?.id ?? null }))
      .filter(({ men }) => men > 0);
    strikeOff(state, here.slice(wanted.length));
    wanted.forEach(({ men, target }, index) => {
      const order = orderOf(state, target ? 'attack' : 'relieve', target, 'counter-attack', note);
      Object.assign(here[index] ?? formArmy(state, defender, town, men, order), {
        men,
        support: 0,
        order,
      });
    });
    parts.push(...wanted);
  }
  record({ type: 'countered', ...told, parts });
}
