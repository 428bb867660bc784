// All that this game's screen and its tests may use of it.

export { borderWars } from './game';

export {
  type Continent,
  continentSchema,
  faultsInContinent,
  type Homeland,
  neighboursAtFirst,
  type TownSite,
} from './model/continent';
export type { WarsEntry } from './model/events';
export { LEVELS, MOVES_TO_BREAK } from './model/figures';
export type { Army, Country, Relation, Town } from './model/pieces';
export type { World } from './model/state';
export { TABLES } from './model/tables';
export { PHASES } from './model/tasks';

export { battleAt } from './rules/briefing';
export type { WarsCommand } from './rules/commands';
export { isOnBrink, livingRelations } from './rules/diplomacy';
export {
  areAtWar,
  armiesOf,
  armyOf,
  capitalOf,
  colourOf,
  countryOf,
  enemiesAt,
  isAfarFrom,
  isCapital,
  isInvading,
  menOf,
  relationOf,
  siteOf,
  standingAt,
  standingCountries,
  strengthOf,
  townOf,
  townsOf,
  warBy,
  warOn,
  warsOf,
} from './rules/lookup';
export { itineraryOf } from './rules/marches';
export { barToWar } from './rules/orders';
export { neighboursOf, townsNextTo } from './rules/roads';
export { cutOf, stormsOn } from './rules/supply';

export { generateContinent } from './scenarios/continent';
export { type Plan, readPlan, writePlan } from './scenarios/plan';

export { diarist } from './words/diarist';
export { dateOf, figure, levelName, nameOf, nameOfBody, shortName, tagOf } from './words/names';
export { explain, questionsOf, termOf } from './words/questions';
export { causeOf, deedOf, doingOf, lineOf, situationOf } from './words/states';
