// All that this game's screen and its tests may use of it.

export { warpath } from './game';

export { COLOURS } from './model/colours';
export { MOST_MOOD } from './model/command-rules';
export {
  type Deed,
  DEEDS,
  type Directive,
  MOST_GIFTS,
  type Sequel,
  STANCES,
} from './model/directive';
export type { CampaignEntry, CampaignEvent, EntryOf } from './model/events';
export { DEFAULT_FIGURES, FIGURES } from './model/figures';
export { type Scale, SCALES } from './model/mood';
export { MOST_OBJECTIVES, type Objective, OBJECTIVES } from './model/objectives';
export {
  DAYS_AWAY,
  type Fate,
  type Kit,
  kitSchema,
  LONGEST_ACCOUNT,
  MOST_COVERS,
  MOST_PHOTOS,
  type OnTable,
  type Opponent,
  PIECES,
  type ResultEntries,
  TABLE_SIDES,
  type TableReport,
  TABLETOP_TABLES,
  type TabletopTables,
} from './model/on-table';
export {
  DEEDS_WITH_A_PLACE,
  OPTION_DEEDS,
  type OptionDeed,
  type OptionList,
  optionListSchema,
} from './model/options';
export {
  COUNTABLE,
  FRONTIER_LABELS,
  MOST_NAMES,
  type NameLists,
  pluralOf,
  type Symbols,
  USUAL,
  type Word,
  wordsOf,
} from './model/period';
export {
  type Body,
  type Courier,
  type Force,
  GHQ,
  type Place,
  type Side,
  sideSchema,
} from './model/pieces';
export { ruleSetSpecOf } from './model/rule-set';
export { type Scenario, scenarioSchema, type Site, unitsOfSite } from './model/scenario';
export { type Seat, type Topic, TOPICS } from './model/seat';
export type { Campaign } from './model/state';
export { DEFAULT_TABLES, OUTCOMES } from './model/tables';
export {
  fitted,
  isKnown,
  type ListedUnit,
  MOST_UNITS,
  plainUnits,
  QUALITIES,
  type Troops,
  troopsCalled,
  type Unit,
  UNIT_KINDS,
} from './model/units';
export { type Winter, WINTER_TABLES } from './model/winter';
export { figuresIn, reworded, tableIn } from './model/wording';

export { sidesIn } from './rules/combat/strengths';

export { faultInOrders, giftsInHand, MOST_DAYS_AHEAD, nextCallOn } from './rules/command/faults';
export { completed } from './rules/command/issuing';
export { RANKS } from './rules/command/judgement';
export { outlookFor, reachedOn } from './rules/command/outlook';
export { hearingOf } from './rules/command/parley';
export { isAlly, isAtHand, isEmbassy, isMarching, partFor } from './rules/command/reach';
export { type Arrangement, enemyIn } from './rules/command/switch';

export type { CampaignCommand } from './rules/commands';

export { carefulOrders } from './rules/day/planning';

export { believed, seenOn } from './rules/fog/belief';
export { canSee, isWithinSight, ownBody } from './rules/fog/sight';
export { UNKNOWN_DAY } from './rules/fog/sightings';

export { commandFigures, hasCommandRules, isShaken } from './rules/frontier/command-rules';
export {
  bodyById,
  courierById,
  forceById,
  isColumn,
  isDrunk,
  isPlace,
  placeById,
  placesOf,
  standing,
  standingPlaceAt,
} from './rules/frontier/lookup';
export { menOnMap, takeMen, unitsIn } from './rules/frontier/men';
export { objectivesOf, objectiveTrack, progressOf } from './rules/frontier/objectives';
export { gaitOf, routesFor, wayOf } from './rules/frontier/pace';
export { entriesOfSeason, firstDayOf, lastDayOf, placesAtStake } from './rules/frontier/seasons';
export { regularCommanders } from './rules/frontier/seniority';
export { areEnemies, isFriend, otherSide, sideOf } from './rules/frontier/sides';
export { isOfNation, isOwn } from './rules/frontier/taken-seats';
export { tableFor, temperOf } from './rules/frontier/tempers';
export { tracksOf } from './rules/frontier/tracks';
export { firstWarriors, isAtWar, isBeaten, isHostile, ownWarriors } from './rules/frontier/tribes';
export { afterVictory, joined, shareOfHorse, wholeUnits, without } from './rules/frontier/units';

export { itineraryOf } from './rules/orders/itinerary';
export { nextOfficer } from './rules/orders/leaders';
export {
  canSortie,
  fullRations,
  leastSortie,
  menToSpare,
  raiseForce,
  troopsOf,
} from './rules/orders/muster';
export { baseOf, destinationOf, setOrder } from './rules/orders/orders';

export { bestOf } from './rules/plans/plan';

export { settlementCoveted } from './rules/rising/peace';

export { faultInSquare } from './rules/seats/directives';
export { faultInDeed, isUnderCommand } from './rules/seats/seat-orders';
export { topicsOf } from './rules/seats/waking';

export { type Edit, faultInNewForce, faultInSortie } from './rules/umpire/edits';

export { type Country, type CountryPlan, DEFAULT_PLAN } from './scenarios/country';
export { frontier } from './scenarios/frontier';
export { inPeriod, type Period, periodIn, periodSchema, recast, retold } from './scenarios/period';
export { NATURES, PERIODS, ROMAN_BRITAIN, WOODLAND, ZULULAND } from './scenarios/periods';
export { COUNTED, COUNTS, FEATURES, readPlan, writePlan } from './scenarios/plan';
export { SHIPPED } from './scenarios/shipped';
export { surveyCountry } from './scenarios/survey';

export { scripting } from './scripting';

export { faultInWintering, type Matter, mattersOf, rolled, withTheRest } from './seasons/matters';
export { endWar, keepWinter, openSeason, rollOnToSpring, springAfter } from './seasons/spring';

export { storyteller } from './story/post';

export { type Battle, battleOf, type Combatant, keptOf } from './tabletop/battle';
export {
  collectionAsCsv,
  collectionSchema,
  finerRatio,
  MOST_OWNED,
  type Owned,
  raisedFrom,
  shortageIn,
} from './tabletop/collection';
export {
  diceFor,
  type Engagement,
  engagementOf,
  type FightKind,
  type Host,
} from './tabletop/engagement';
export { type Edge, inchesIn, lengthIn, sideIn, sizeOfTable, USUAL_KIT } from './tabletop/frame';
export type { OpponentTurn } from './tabletop/general';
export { type Course, courseOf, findingsOf, NO_NEWS } from './tabletop/opponent';
export {
  lossesIn,
  partOfSide,
  planModifiers,
  planTableOf,
  tabletopTable,
  turnModifiers,
} from './tabletop/opponent-rolls';
export { PLAN_NOTES } from './tabletop/plans';
export { BLANK_RESULT, filledIn, recounted, resultFrom, withoutSide } from './tabletop/result';
export { type Landmark, middleOfBox, PIECE_NAMES } from './tabletop/scenery';
export { skirmishOf } from './tabletop/skirmish';
export { sceneryList, type TablePlan, titleOf } from './tabletop/table';

export { faultsInScenario, placesFor } from './validation';

export { beliefsOf } from './words/beliefs';
export { ageIn, dateOf, phasesIn, when } from './words/calendar';
export { castOf } from './words/cast';
export { tell, winterNews } from './words/chronicle';
export { diarist } from './words/diarist';
export { digestOf, type Dispatch } from './words/digest';
export { headcountOf } from './words/headcount';
export { errandOfForce, STANCE_NAMES, standingIn, whyFood } from './words/instructions';
export { markIn, RANK_NAMES, verdictOn } from './words/judgement';
export { causeOfSway, notesOnTribe, standOf } from './words/moods';
export { Names } from './words/names';
export { deedOfObjective } from './words/objectives';
export { OPTION_TEMPLATES, templatesIn } from './words/option-templates';
export { type OrderOfBattle, ordersOfBattle, styleOf } from './words/order-of-battle';
export { deedOf, directiveIn, endingOf, reasonFor } from './words/orders';
export { planIn } from './words/plans';
export { prospectsOf, titleOfOrder } from './words/prospects';
export { questionsOf, termOf, whyAsked } from './words/questions';
export { type Action, eventsIn, Records, tellAction } from './words/records';
export { chaptersOf } from './words/rule-book';
export { serviceOf } from './words/service';
export {
  alertUntil,
  contentsOf,
  errandOf,
  stateOfForce,
  stateOfPlace,
  strengthOf,
} from './words/states';
export { unitChapters } from './words/unit-chapters';
export { groundsOf, groundsOfWar, messagesIn, seasonsOf } from './words/verdict';
