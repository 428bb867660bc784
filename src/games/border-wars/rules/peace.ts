import { choose, type Step } from '../../../engine';
import type { EntryOf } from '../model/events';
import { LEVELS } from '../model/figures';
import type { War } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { fullGarrison, orderOf, sendToDepot, strikeOff } from './armies';
import { shiftLevel } from './diplomacy';
import { finish } from './ending';
import {
  armiesOf,
  atCapital,
  capitalOf,
  countryOf,
  invadersIn,
  isAfar,
  isStanding,
  menOf,
  relationOf,
  standingCountries,
  townOf,
  townsOf,
  warBy,
  warsOf,
} from './lookup';

// Rule book: Time and diplomacy; Capitals and supply.

/** Armies abroad leave. Those at home that the tables run go back to the capital. */
function standDown(state: World, country: string): void {
  const invaded = warBy(state, country)?.defender;
  const isAtPeace = warsOf(state, country).length === 0;
  for (const army of armiesOf(state, country)) {
    const { owner } = townOf(state, army.town);
    const { kind, cause } = army.order;
    if (owner === invaded) continue;
    army.line = [];
    if (owner !== country) {
      if (kind !== 'retreat') army.order = orderOf(state, 'retreat', null, 'war-over');
    } else if (isAtPeace || (!invaded && cause !== 'counter-attack' && kind !== 'hold')) {
      army.men += army.support;
      army.support = army.defeats = 0;
      army.order =
        cause === 'player'
          ? orderOf(state, 'hold', null, cause)
          : orderOf(state, 'return', capitalOf(state, country).id, 'war-over');
    }
  }
}

/** Every town of the invaded country goes back to its owner, and militia go home. */
function endWar(state: World, war: War, level = LEVELS.unfriendly): void {
  const { attacker, defender } = war;
  state.wars = state.wars.filter((other) => other !== war);
  shiftLevel(relationOf(state, attacker, defender), level);
  for (const town of townsOf(state, defender)) {
    const spare =
      town.holder === defender
        ? Math.max(0, town.garrison - fullGarrison(state, town))
        : town.garrison;
    if (town.holder !== defender && isStanding(state, town.holder))
      sendToDepot(state, town.holder, spare);
    else countryOf(state, town.holder).disbanded += spare;
    Object.assign(town, {
      holder: defender,
      garrison: town.garrison - spare,
      retakenOn: null,
      besiegedOn: null,
    });
  }
  state.isCouncilDue ||= !isAfar(state, attacker, defender);
}

export function makePeace(
  { state, record }: RuleContext,
  war: War,
  why: EntryOf<'peace'>['why'],
): void {
  const { attacker, defender } = war;
  endWar(state, war, why === 'treaty' ? relationOf(state, attacker, defender).level : undefined);
  for (const country of [attacker, defender]) standDown(state, country);
  record({
    type: 'peace',
    ...atCapital(state, defender),
    subject: attacker,
    isAfar: isAfar(state, attacker, defender),
    defender,
    why,
  });
}

/** A heart has taken two countries that are fighting off level 7. As the invader, the player may declare afresh. */
export function* makeTreaty(context: RuleContext, { attacker }: TaskOf<'treaty'>): Step {
  const { state } = context;
  const war = warBy(state, attacker);
  if (!war) return;
  const relation = relationOf(state, attacker, war.defender);
  if (relation.level === LEVELS.war) return;
  const options = [
    { id: 'peace', text: 'Make peace' },
    { id: 'war', text: 'Fight on' },
  ];
  const isAsked = attacker === state.scenario.player && !state.isDelegated;
  const occasion = { ...atCapital(state, attacker), about: war.defender };
  if (isAsked && (yield* choose('treaty', options, occasion)) === 'war') {
    shiftLevel(relation, LEVELS.war);
    context.record({ type: 'fought-on', ...atCapital(state, attacker), defender: war.defender });
  } else makePeace(context, war, 'treaty');
}

export function checkPeace(context: RuleContext, { attacker }: TaskOf<'peace'>): void {
  const { state } = context;
  const war = warBy(state, attacker);
  if (!war) return;
  if (war.crossedOn !== null && invadersIn(state, war).length === 0)
    makePeace(context, war, 'repelled');
  else if (state.turn >= war.crossesOn + state.scenario.figures.longestWar)
    makePeace(context, war, 'weary');
}

/** The capital has fallen: the army lays down its arms, and the conqueror takes every town. */
export function surrender(context: RuleContext, loser: string, to: string): void {
  const { state, record } = context;
  const country = countryOf(state, loser);
  const wars = warsOf(state, loser);
  const men = menOf(state, loser);
  country.fellTo = to;
  // The conqueror's garrisons stay where they are.
  for (const town of townsOf(state, loser)) if (town.holder === to) town.owner = to;
  for (const war of wars) endWar(state, war);
  country.disbanded += menOf(state, loser);
  strikeOff(state, armiesOf(state, loser));
  for (const town of townsOf(state, loser))
    Object.assign(town, { owner: to, holder: to, garrison: 0 });
  state.plots = state.plots.filter(
    ({ attacker, defender }) => attacker !== loser && defender !== loser,
  );
  for (const { attacker, defender } of wars)
    standDown(state, attacker === loser ? defender : attacker);
  record({
    type: 'surrendered',
    ...atCapital(state, loser),
    isAfar: isAfar(state, loser, to),
    to,
    men,
  });
  if (loser === state.scenario.player) finish(context, 'fallen');
  else if (standingCountries(state).length === 1) finish(context, 'conquest');
}
