import { NOWHERE, type Occasion, type Step, throwFor } from '../../../engine';
import { type Area, AREAS, locationOf, PORTS, TOWNS } from '../model/chart';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import { type Card, CARDS } from '../model/tables';
import type { TaskOf } from '../model/tasks';
import {
  ALL_TROOPS,
  cheapest,
  minus,
  only,
  plus,
  strengthOf,
  type Units,
  unitsBy,
} from '../model/units';
import { march } from './british';
import { form, type Outcome } from './forces';
import {
  britishTroops,
  concerning,
  foeOf,
  forceOf,
  forcesOf,
  inPassing,
  isOnChart,
  milesBetween,
  strengthOfSide,
  unitsOf,
} from './lookup';

// Rule book: The month.
// For a dry run. None of this is the board game's: it only keeps the Americans in work.

/** Neither side is reinforced past this. */
const MOST_STRENGTH = 110;
const ANYWHERE = { ...NOWHERE, isRoutine: true };

function* standInRolls(sides: number, occasion: Occasion): Step<number> {
  const heading = {
    id: 'stand-in',
    name: 'The stand-in',
    when: 'In a dry run.',
    source: 'ours',
  } as const;
  return sides < 2 ? 1 : yield* throwFor(heading, `d${sides}`, occasion);
}

export function* standInCard(british: Force): Step<Card> {
  return CARDS[(yield* standInRolls(CARDS.length - 1, inPassing(british))) - 1] ?? 'stand';
}

/** Each side loses up to a third of the other's strength, and half of all rounds are the last. */
export function* standInResult(army: Force, foe: Force): Step<Outcome> {
  const lossOf = (loser: Force, other: Force, die: number): Units =>
    cheapest(loser.units, Math.round((strengthOf(other.units) * die) / 18));
  const british = lossOf(foe, army, yield* standInRolls(6, inPassing(foe)));
  const american = lossOf(army, foe, yield* standInRolls(6, inPassing(army)));
  const ending = yield* standInRolls(6, inPassing(army));
  return { british, american, isOver: ending > 3, hasRetreated: ending === 6 && !foe.units.F };
}

export function standInControls(state: War, area: Area): boolean {
  const here = (forces: Force[]): number =>
    strengthOf(unitsOf(forces.filter(({ at }) => locationOf(at).area === area)));
  return here(forcesOf(state, 'british')) > here(forcesOf(state, 'american'));
}

/** On 1–3 it attacks any weaker Americans in reach, and on a 6 it marches to a town near by. */
export function* standInMove(context: RuleContext, task: TaskOf<'stand-in-move'>): Step {
  const { state } = context;
  const force = forceOf(state, task.force);
  if (!force || strengthOf(force.units) === 0) return;
  const isNear = (town: string): boolean =>
    milesBetween(force.at, town) <= state.scenario.figures.farthestMove;
  const troops = minus(force.units, only(force.units, ['F', 'M', 'BF', 'TR']));
  const isHolding = Object.keys(troops).length < Object.keys(force.units).length;
  const units = isHolding ? minus(troops, cheapest(only(troops, ALL_TROOPS), 3)) : troops;
  if (strengthOf(units) === 0) return;
  const die = yield* standInRolls(6, inPassing(force));
  const prey = forcesOf(state, 'american').find(
    (other) =>
      !isOnChart(other) &&
      !foeOf(state, other) &&
      isNear(other.at) &&
      strengthOf(other.units) <= strengthOf(units),
  );
  const towns = TOWNS.filter((town) => isNear(town) && (town !== force.at || force.isInField));
  const town =
    die === 6 ? towns[(yield* standInRolls(towns.length, inPassing(force))) - 1] : undefined;
  const to = die <= 3 ? prey?.id : town;
  if (to === undefined) return;
  const isInField = to === town && (yield* standInRolls(6, inPassing(force))) <= 2;
  context.next(...march(context, force, { to, isInField, isByBateau: false, units }));
}

/** Lands the British, and gives what each area raises for the Americans. */
export function* standInReinforcements({ state, record }: RuleContext): Step<Units[]> {
  const levies: Units[] = [];
  for (const area of strengthOfSide(state, 'american') < MOST_STRENGTH ? AREAS : []) {
    const die = area === 'canada' ? 0 : yield* standInRolls(6, ANYWHERE);
    const raised: Units = {
      CA: Math.floor(die / 2),
      RM: Math.ceil(die / 3),
      S: Number(die > 3),
      A: Number(die === 6),
    };
    levies.push(unitsBy((kind) => raised[kind] ?? 0));
  }
  if (strengthOfSide(state, 'british') >= MOST_STRENGTH) return levies;
  const port = PORTS[(yield* standInRolls(PORTS.length, ANYWHERE)) - 1] ?? 'boston';
  const units = { BR: 4 + (yield* standInRolls(6, ANYWHERE)), TM: 2, S: 1 };
  const there = [...britishTroops(state), ...forcesOf(state, 'british')].find(
    ({ at, isInField }) => at === port && !isInField,
  );
  const landed = there ?? form(state, 'british', port, {});
  landed.units = plus(landed.units, units);
  state.ledger.british.raised += strengthOf(units);
  record({ type: 'reinforced', ...concerning(landed), units });
  return levies;
}
