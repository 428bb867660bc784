import { NOWHERE, Refusal } from '../../../engine';
import { LEVELS, MOST_MEN } from '../model/figures';
import type { RuleContext } from '../model/state';
import { livingRelations } from './diplomacy';
import { armyOf, atTown, countryOf, relationOf, warBy } from './lookup';
import { makePeace } from './peace';

// Rule book: Time and diplomacy.

const LONGEST_NAME = 40;

export function rename({ state, record }: RuleContext, id: string, typed: string): void {
  const named = [...state.countries, ...state.armyList].find((one) => one.id === id);
  const name = typed.trim();
  if (!named) throw new Refusal('Only a country or an army can be renamed.');
  if (name === '' || name.length > LONGEST_NAME)
    throw new Refusal(`A name has 1 to ${LONGEST_NAME} letters.`);
  record({ type: 'renamed', subject: id, square: null, was: named.name, name });
  named.name = name;
}

/** Of an army, or of a town's garrison. The difference is raised or sent home. */
export function setStrength({ state, record }: RuleContext, id: string, men: number): void {
  const army = armyOf(state, id);
  const town = state.towns.find((one) => one.id === (army?.town ?? id));
  if (!town) throw new Refusal('Only an army or a garrison has a strength.');
  const least = army ? 1 : 0;
  if (!Number.isInteger(men) || men < least || men > MOST_MEN)
    throw new Refusal(`A strength is a whole number from ${least} to ${MOST_MEN}.`);
  const country = countryOf(state, army?.country ?? town.holder);
  const more = men - (army?.men ?? town.garrison);
  country[more > 0 ? 'raised' : 'disbanded'] += Math.abs(more);
  if (army) army.men = men;
  else town.garrison = men;
  record({ type: 'strength-set', ...atTown(state, id, town.id), men });
}

/** A level below war ends any war between the two. Leaving 7, or making allies, stops an attack in hand too. */
export function setLevel(context: RuleContext, [a, b]: [string, string], level: number): void {
  const { state, record } = context;
  const relation = livingRelations(state).find(
    ({ between }) => a !== b && between.includes(a) && between.includes(b),
  );
  if (!relation) throw new Refusal('A level is set between two countries that still stand.');
  if (!Number.isInteger(level) || level < 1 || level > LEVELS.war)
    throw new Refusal('A level is from 1 to 7.');
  record({ type: 'level-set', ...NOWHERE, between: [a, b], level, was: relation.level });
  const war = [warBy(state, a), warBy(state, b)].find(
    (one) => one && relation.between.includes(one.defender),
  );
  if (level < LEVELS.neutral || (relation.level === LEVELS.war && level < LEVELS.war)) {
    const isOfOthers = ({ attacker, defender }: Record<'attacker' | 'defender', string>): boolean =>
      relationOf(state, attacker, defender) !== relation;
    state.plots = state.plots.filter(isOfOthers);
    state.queue = state.queue.filter((task) => task.step !== 'plot' || isOfOthers(task));
  }
  if (war && level < LEVELS.war) makePeace(context, war, 'called-off');
  relation.level = level;
}
