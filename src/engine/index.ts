// All that the rest of Warpath may use of the engine.

export { type Card, cardScoring, dealCards, highestHand } from './dice/cards';
export { isReadAsDigits } from './dice/dice-notation';
export {
  canShow,
  CARD,
  type Die,
  isDie,
  MOST_SCORES,
  nameOfDie,
  NOUGHT_TO_NINE,
  rangeOf,
  readThrow,
  scoresOf,
  throwDice,
} from './dice/dice';
export { firstDice, Random } from './dice/random';

export { defineGame } from './game/define-game';
export type { ChartReading, Diarist, Series, Stake } from './game/diarist';
export type {
  Fault,
  Forecasting,
  Game,
  GameLoader,
  Opening,
  Player,
  Playing,
  Scripting,
  Wanted,
} from './game/game';
export { inspect, refuse, refuseIf } from './game/inspect';
export {
  type Around,
  type Converter,
  converterFor,
  type Migration,
  type Old,
  type Recall,
  withOurRow,
} from './game/migration';
export {
  type March,
  type Post,
  type PostBlock,
  type PostMap,
  type PostSection,
  type PostWanted,
  wordsIn,
} from './game/post';
export { faultInRules, indexOfTwin, under } from './game/validation';
export type { Moment, View, Viewer } from './game/view';

export { apply, type Change, changeBetween, inverseOf } from './history/changes';
export {
  type HistoryRecord,
  journalOf,
  momentsIn,
  type Past,
  positionAt,
  stateBesideScenario,
  type Timeline,
  wind,
} from './history/history';
export { Lookback } from './history/lookback';
export type { Child, Position } from './history/position';

export { ChildPlay, type Play } from './play/child';
export { losesEntry, tellMisfit } from './play/misfit';
export { Playthrough } from './play/playthrough';
export { type Misfit, newGame, playOn, Runner } from './play/runner';
export { viewNow, viewThen } from './play/views';

export { faultInTally, fits, type Reply, resolve } from './questions/answers';
export {
  askTally,
  type ChoiceQuestion,
  choose,
  consult,
  type Consulted,
  type Contest,
  dealTo,
  isLeftToChance,
  type Modifier,
  modifiers,
  type Occasion,
  type Question,
  type RollNote,
  type RollQuestion,
  type Step,
  type TallyEntry,
  type TallyQuestion,
  totalOf,
} from './questions/questions';
export {
  type Answer,
  answerSchema,
  type ContestResult,
  type DealAnswer,
  rollNoteFields,
} from './questions/schemas';
export { type Heading, rollUnder, throwFor, type Trial } from './questions/throws';

export { factor, type Figure, figureSchemaOf, usualFigures, whole } from './rule-set/figures';
export {
  type Chapter,
  onlyIf,
  ours,
  pagesOf,
  printed,
  type RuleBookText,
} from './rule-set/rule-book';
export {
  type OwnTable,
  ownTablesSchema,
  type RuleSet,
  ruleSetFields,
  tablesIn,
  usualRuleSet,
} from './rule-set/rule-set';
export { RuleSetSpec, type Slot, sourceFor } from './rule-set/spec';

export { isAnswer, type Line, linesOf, type Photo } from './rules/chronicle';
export {
  dailyTables,
  type HouseRulesCommand,
  houseRulesEvents,
  ownTableTask,
  tellHouseRules,
} from './rules/house-rules';
export { tableOfRoll, tablesReplaced } from './rules/past-tables';
export { retelling } from './rules/retelling';
export {
  type Command,
  copierOf,
  copyOfState,
  type Entry,
  type GameState,
  type Happening,
  NOWHERE,
  type RuleContext,
  type Seating,
  stateFields,
  type Steps,
  type Task,
  type Witnessed,
} from './rules/rules';
export { answerEntries, event, task, type Undated } from './rules/schemas';

export { bandText, faultInBands, mendBands, reachesPast } from './tables/bands';
export {
  chancesOf,
  isBare,
  isOwnTable,
  optionalTableFields,
  ourTable,
  printedTable,
  recast,
  type Row,
  rowNumberFor,
  rowsFrom,
  type RowUpTo,
  type Table,
  tableSchema,
  THROWN,
} from './tables/tables';
export { MOST_WEIGHT, optionsTable, sharesOf100 } from './tables/weights';

export { amount, between, count, described, id, name, square, text, turn } from './util/fields';
export { LIMITS } from './util/limits';
export { memoize } from './util/memoize';
export { copyBeside, copyOf, extended, mapValues, only, toggled } from './util/objects';
export {
  an,
  capitalised,
  counted,
  listed,
  modified,
  ordinal,
  sentence,
  signed,
} from './util/phrases';
export { Query, queryOf } from './util/query';
export { messageOf, Refusal } from './util/refusal';
export { shareOut, sum, sumOf } from './util/sums';
export {
  type Bounds,
  plainly,
  type Reading,
  readNumber,
  spelt,
  wholeNumberIn,
} from './util/typed-numbers';
