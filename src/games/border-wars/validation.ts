import { type Fault, faultInRules, indexOfTwin, under } from '../../engine';
import { faultsInContinent, neighboursAtFirst } from './model/continent';
import { ruleSetSpec, type Scenario } from './model/scenario';
import type { World } from './model/state';
import { menOf } from './rules/lookup';

const has = (list: { id: string }[], id: string): boolean => list.some((one) => one.id === id);

export function validateScenario(scenario: Scenario): Fault | undefined {
  const { continent, player, invader } = scenario;
  const [inMap] = faultsInContinent(continent);
  const fault = faultInRules(ruleSetSpec, scenario) ?? under('continent', inMap);
  if (fault) return fault;
  if (!has(continent.countries, player))
    return { path: ['player'], message: `there is no country “${player}”` };
  if (invader === null || neighboursAtFirst(continent, player).includes(invader)) return undefined;
  return { path: ['invader'], message: `“${invader}” shares no border with the player’s country` };
}

/** Every id that the state leans on, by the kind of thing that it must name. */
function referencesIn(state: World): Record<'countries' | 'towns' | 'armyList', (string | null)[]> {
  const { towns, armies, armyList, relations, wars, plots, queue, countries } = state;
  return {
    countries: [
      ...towns.flatMap(({ owner, holder }) => [owner, holder]),
      ...[...armies, ...armyList].map(({ country }) => country),
      ...countries.map(({ fellTo }) => fellTo),
      ...relations.flatMap(({ between }) => between),
      ...[...wars, ...plots, ...queue].flatMap((one) => [
        'attacker' in one ? one.attacker : null,
        'defender' in one ? one.defender : null,
        'country' in one ? one.country : null,
      ]),
    ],
    towns: [
      ...armies.flatMap(({ town, cameFrom, line, order }) => [
        town,
        cameFrom,
        ...line,
        order.kind === 'attack' ? null : order.target,
      ]),
      ...queue.map((task) => ('town' in task ? task.town : null)),
    ],
    armyList: armies.map(({ id }) => id),
  };
}

export function validateState(state: World): Fault | undefined {
  const { scenario, countries, armies, armyList, relations, queue, result } = state;
  const inScenario = validateScenario(scenario);
  if (inScenario) return under('scenario', inScenario);
  for (const kind of ['countries', 'towns'] as const) {
    const idsIn = (list: { id: string }[]): string => list.map(({ id }) => id).join();
    if (idsIn(state[kind]) !== idsIn(scenario.continent[kind]))
      return { path: [kind], message: 'they are not those of the continent' };
  }
  const references = referencesIn(state);
  for (const kind of ['countries', 'towns', 'armyList'] as const) {
    const stranger = references[kind].find((id) => id !== null && !has(state[kind], id));
    if (stranger) return { path: [kind], message: `“${stranger}” is named, but is not there` };
  }
  if (armyList.some(({ id }, index) => id !== `army-${index + 1}`) || indexOfTwin(armies) >= 0) {
    return { path: ['armies'], message: 'armies are numbered from army-1, each once' };
  }
  const pairs = new Set(
    relations
      .filter(({ between: [a, b] }) => a !== b)
      .map(({ between }) => between.toSorted().join()),
  );
  if (pairs.size !== (countries.length * (countries.length - 1)) / 2)
    return { path: ['relations'], message: 'each pair of countries needs a level' };
  const short = countries.findIndex(
    ({ id, raised, lost, disbanded }) => raised !== menOf(state, id) + lost + disbanded,
  );
  if (short >= 0)
    return { path: ['countries', short], message: 'its men do not add up to those raised' };
  if (result === null ? queue.at(-1)?.step !== 'move' : queue.length > 0) {
    return { path: ['queue'], message: 'a game has either a result or a move to go on with' };
  }
  return undefined;
}
