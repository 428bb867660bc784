import type * as z from 'zod/mini';
import type { RuleSetSpec } from '../rule-set/spec';
import type { Command, Entry, GameState, Happening, Rules, Task } from '../rules/rules';
import type { Migrations } from './migration';
import type { Moment, View, Viewer } from './view';

/** Something wrong with a file, and where in it. */
export interface Fault {
  path: (string | number)[];
  message: string;
}

export interface Opening<State extends GameState, Event extends Happening> {
  state: State;
  journal: Entry<Event>[];
}

/** What it takes to play a game many times over and count how it comes out. */
export interface Forecasting<State extends GameState> {
  results: readonly string[];
  /** The commands that leave the dice to play everyone. */
  handOver(state: State): Command[];
  fallenIn(state: State): string[];
  nameOfResult(state: State, result: string): string;
  nameOfPlace(state: State, id: string): string;
}

/** Everything about a game that needs no screen. `defineGame` makes one. */
export interface Game<
  State extends GameState = GameState,
  Event extends Happening = Happening,
  Scenario = unknown,
> {
  id: string;
  name: string;
  rules: Rules<State, Event>;
  schemas: {
    state: z.ZodMiniType<State>;
    entry: z.ZodMiniType<Entry<Event>>;
    scenario: z.ZodMiniType<Scenario>;
  };
  /** Fetched only when an older file is opened. */
  migrations?(): Promise<Migrations>;
  /** Whether a task begins a turn or a phase, so that play can stop just short of it. */
  opens(task: Task): 'turn' | 'phase' | undefined;
  /** Its word for a turn: "day", "move". */
  turnWord: string;
  /** What one playing of it is called. */
  gameWord: string;
  /** Whether it takes the command "play-on" once it is over. */
  canPlayOn: boolean;
  ruleSetSpecOf(scenario: Scenario): RuleSetSpec;
  forecasting?: Forecasting<State>;
  /** For a game that needs the player's own table: the command that has a stand-in answer for it. */
  standIn?: Command;
  generate(seed: string, plan?: string): Scenario;
  /** What a link's query asks of `generate`, always spelt the same way. Empty for the usual. */
  planIn(query: string): string;
  start(scenario: Scenario, seed: string): Opening<State, Event>;
  /** What the schemas cannot see: ids that lead nowhere, squares off the map. */
  validateScenario(scenario: Scenario): Fault | undefined;
  validateState(state: State): Fault | undefined;
  /** Whether the player is shown only what a seat knows. */
  isFogged(state: State): boolean;
  viewFor(moment: Moment<State, Entry<Event>>, viewer: Viewer): View<State, Entry<Event>>;
  /** As it was called at an entry of the journal, if one is given. */
  nameOf(view: View<State, Entry<Event>>, id: string, entry?: Entry<Event>): string;
  /** A headline, once it is over. */
  outcomeOf(state: State): string | null;
  titleOf(state: State): string;
  nameOfTurn(state: State, turn: number): string;
  /** A few lines on how things stand. */
  summarise(state: State): string[];
  /** Gives the sentence for an entry of this journal, or null for one that needs none. */
  teller(
    state: State,
    journal: readonly Entry<Event>[],
  ): { tell(entry: Entry<Event>): string | null };
}

export type GameLoader = (id: string) => Promise<Game>;
