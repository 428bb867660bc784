import { ordinal, type RollNote } from '../../../engine';
import type { Army, Order, Town } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import { armiesOf, atTown, capitalOf, countryOf, isAfarFrom, isCapital, townOf } from './lookup';

// Rule book: Marches, battles and the end.

export function orderOf(
  { turn }: World,
  kind: Order['kind'],
  target: string | null,
  cause: Order['cause'],
  note: RollNote | null = null,
): Order {
  return { kind, target, cause, note, givenOn: turn };
}

export function giveOrder({ state, record }: RuleContext, army: Army, order: Order): void {
  army.order = order;
  record({
    type: 'ordered',
    ...atTown(state, army.id, army.town),
    isAfar: isAfarFrom(state, army.country),
    order,
  });
}

/** Its men must come from somewhere else. It takes the lowest number that is free. */
export function formArmy(
  state: World,
  country: string,
  town: string,
  men: number,
  order: Order,
): Army {
  const taken = state.armyList.filter((one) =>
    armiesOf(state, country).some(({ id }) => id === one.id),
  );
  const isTaken = (number: number): boolean =>
    taken.some(({ name }) => name === `${ordinal(number)} Army`);
  let number = 1;
  while (isTaken(number)) number++;
  const id = `army-${state.armyList.length + 1}`;
  const army = { id, country, town, cameFrom: null, men, support: 0, line: [], defeats: 0, order };
  state.armyList.push({ id, name: `${ordinal(number)} Army`, country });
  state.armies.push(army);
  return army;
}

export function strikeOff(state: World, armies: Army[]): void {
  state.armies = state.armies.filter((army) => !armies.includes(army));
}

export function absorb(state: World, army: Army, part: Army): void {
  army.men += part.men;
  army.support += part.support;
  strikeOff(state, [part]);
}

export function destroy({ state, record }: RuleContext, army: Army): void {
  const men = army.men + army.support;
  countryOf(state, army.country).lost += men;
  strikeOff(state, [army]);
  record({
    type: 'destroyed',
    ...atTown(state, army.id, army.town),
    isAfar: isAfarFrom(state, army.country),
    men,
  });
}

/** Adds men to a country's army nearest home, or forms one at its capital. */
export function sendToDepot(state: World, country: string, men: number): void {
  if (men === 0) return;
  const capital = capitalOf(state, country).id;
  const atHome = armiesOf(state, country).filter(
    ({ town }) => townOf(state, town).owner === country,
  );
  const army = atHome.find(({ town }) => town === capital) ?? atHome[0];
  if (army) army.men += men;
  else formArmy(state, country, capital, men, orderOf(state, 'hold', null, 'peace'));
}

export function fullGarrison(state: World, town: Town): number {
  const { garrison, capitalGarrison } = state.scenario.figures;
  return isCapital(state, town) ? capitalGarrison : garrison;
}

/** The supply line grows with each enemy town that its side holds, and shortens when the army comes back along it. */
export function enter(state: World, army: Army, id: string): void {
  const town = townOf(state, id);
  army.cameFrom = army.town;
  army.town = id;
  if (town.owner === army.country || army.order.kind === 'retreat') army.line = [];
  else if (army.line.includes(id)) army.line = army.line.slice(0, army.line.indexOf(id) + 1);
  else if (town.holder === army.country) extendLine(army);
}

export function extendLine(army: Army): void {
  if (!army.line.includes(army.town)) army.line = [...army.line, army.town];
}
