// All that this game's screen and its tests may use of it.

export { ambush } from './game';

export type { AmbushEntry, Order } from './model/events';
export type { Group, Man, Tested } from './model/pieces';
export type { Scenario } from './model/scenario';
export { type Ambush, FORMATIONS } from './model/state';
export { TABLES } from './model/tables';
export type { Size } from './model/tasks';

export type { AmbushCommand } from './rules/commands';
export { isGroupInCover, markOf } from './rules/fire';
export { allowanceOf, reach, stepLeft } from './rules/goals';
export {
  foeOf,
  groupById,
  hasShot,
  isBeside,
  isSheltered,
  lostOf,
  middleOf,
  rangeOf,
  sizeOf,
  SPREAD,
  standing,
  unfound,
  untested,
} from './rules/lookup';
export { move, piecesAhead } from './rules/moves';
export {
  bladesOf,
  BUTTONS,
  goalsFor,
  movesToSpare,
  musketsOf,
  musketsOn,
  ordersOpen,
} from './rules/orders';
export { pathTo } from './rules/paths';
export { LONGEST_NAME, spareName, testedAs } from './rules/piece-names';
export { nerveOf } from './rules/reaction';

export { skirmishing } from './scenarios/campaign-fight';
export { readPlan, writePlan } from './scenarios/plan';
export { rangersRaid } from './scenarios/rangers';

export { tell } from './words/chronicle';
export {
  heldBy,
  nameOfGroup,
  nameOfMan,
  nameOfPiece,
  postureOf,
  unitOfMan,
  unitsOfGroup,
} from './words/names';
export { explain, questionsOf } from './words/questions';
export { groundsOf } from './words/verdict';
