import {
  type Child,
  ChildPlay,
  type ContestResult,
  type Game,
  type GameState,
  type Happening,
  newGame,
  Playthrough,
  Random,
  Refusal,
  type Reply,
} from '../engine';
import type { Terrain } from '../terrain';
import type { BattleSide, Briefing } from './briefing';
import { briefingOf } from './fight';
import { menOf } from './result';

// A campaign's fight, played out figure by figure as a game of its own. Neither game knows the other.

export const MOST_FIGURES = 120;

export interface SkirmishSide {
  /** As a sentence would have it: "Captain Hale's column". */
  name: string;
  /** From 1 to MOST_FIGURES. */
  figures: number;
  hasCannon: boolean;
}

export interface Skirmish {
  title: string;
  advancing: SkirmishSide;
  hidden: SkirmishSide;
  terrain: Terrain;
  hasRoad: boolean;
  hasRiver: boolean;
  /** The name of the village that is advanced on. Null in open country. */
  village: string | null;
}

export interface SkirmishResult {
  /** Null for a draw. */
  winner: 'advancing' | 'hidden' | null;
  /** In figures. */
  lost: { advancing: number; hidden: number };
}

export interface Skirmishing<State, Scenario> {
  scenarioFor(skirmish: Skirmish, seed: string): Scenario;
  /** Of a finished game. */
  resultOf(state: State): SkirmishResult;
}

/** A game that can settle another's fight. */
export type SkirmishGame<
  State extends GameState = GameState,
  Event extends Happening = Happening,
  Scenario = unknown,
> = Game<State, Event, Scenario> & { skirmishing: Skirmishing<State, Scenario> };

export function isSkirmishGame(game: Game): game is SkirmishGame {
  return 'skirmishing' in game;
}

/** How a fight's men were put on the table, so that the result can be turned back into men. */
export interface Fielding {
  /** The side of the fight that advances. */
  advancing: string;
  figures: SkirmishResult['lost'];
}

/** However few they are, men in the fight have a figure on the table. */
export function figuresFor(men: number, ratio: number): number {
  return men === 0 ? 0 : Math.max(1, Math.round(men / ratio));
}

/** The player's own men to a figure, or more if the larger side would not fit the table. */
export function ratioFor({ sides }: Briefing, ratio: number): number {
  return Math.max(ratio, Math.ceil(Math.max(...sides.map(menOf)) / MOST_FIGURES));
}

/** Each side loses the share of its men that it lost of its figures. */
export function resultInMen(
  { sides }: Briefing,
  { advancing, figures }: Fielding,
  { winner, lost }: SkirmishResult,
): ContestResult {
  const roleOf = ({ side }: BattleSide): keyof typeof lost =>
    side === advancing ? 'advancing' : 'hidden';
  const lossesOf = (side: BattleSide): number => {
    const [role, men] = [roleOf(side), menOf(side)];
    const isWipedOut = lost[role] >= figures[role] && winner !== role && winner !== null;
    const share = Math.round((men * lost[role]) / figures[role]);
    return isWipedOut ? men : Math.max(0, Math.min(men - 1, share));
  };
  return {
    winner: sides.find((side) => roleOf(side) === winner)?.side ?? null,
    losses: [lossesOf(sides[0]), lossesOf(sides[1])],
    fallen: [],
  };
}

/** Sets the campaign's open fight up as a child game. Its table and dice follow from the campaign's. */
export function setUpSkirmish(
  host: Playthrough,
  game: Game,
  skirmish: Skirmish,
  advancing: string,
): void {
  if (!isSkirmishGame(game) || !host.question || !briefingOf(host.question)) {
    throw new Refusal('No fight is waiting.');
  }
  const seed = `${host.seed} ${Random.fromState(host.state.dice).between(1, 1_000_000)}`;
  const { position, journal } = newGame(game, seed, game.skirmishing.scenarioFor(skirmish, seed));
  const fielding: Fielding = {
    advancing,
    figures: { advancing: skirmish.advancing.figures, hidden: skirmish.hidden.figures },
  };
  host.holdChild({ game: game.id, ...fielding, ...position, journal });
}

/** The answer to the campaign's fight, once its skirmish is over. */
export function reportOf({ game, host, child, state, finished }: ChildPlay): Reply {
  const briefing = host.question && briefingOf(host.question);
  const result = finished && isSkirmishGame(game) && game.skirmishing.resultOf(state);
  if (!briefing || !result) throw new Refusal('The skirmish is not over yet.');
  return {
    by: 'table',
    result: resultInMen(briefing, child as Child & Fielding, result),
    game: game.id,
  };
}
