import type { ComponentType } from 'react';
import type { Skirmish } from '../battle';
import type { Entry, GameState, Question, Table, Task, View } from '../engine';
import type { Backdrop } from './backdrop';

/** Who is asked a question, and why. */
export interface Explanation {
  title: string;
  why: string;
}

export interface Pacing<Told extends Entry = Entry> {
  /** An impulse's travel steps are shown all together. */
  roleOf?(task: Task): 'impulse' | 'travel' | undefined;
  /** How long an entry holds the screen at the usual speed, in milliseconds. */
  holdFor(entry: Told): number;
  /** Whether "run until something happens" stops for it. */
  isNews(entry: Told): boolean;
  /** After how many turns without news it stops anyway. Ten, unless given. */
  quietTurns?: number;
}

export interface Mark {
  id: string;
  square: number;
  tone: 'red' | 'blue' | 'ruin';
}

export interface SkirmishOffer {
  /** The side of the fight that advances. */
  side: string;
  figures: { advancing: number; hidden: number };
  layOut(): Promise<Skirmish>;
}

export interface Asked extends Explanation {
  question: Question;
}

/** How play stands, as far as a hint may care. */
export interface Situation {
  view: View | null;
  /** The question that waits for the player. */
  asked: Asked | null;
  canUndo: boolean;
}

/** It shows when it is first due, until that question is answered, and never again. */
export interface Hint {
  id: string;
  text: string;
  isDue: (situation: Situation) => boolean;
  /** Something that it offers to do. */
  action?: { label: string; run: () => void };
}

/** What each key does, under headings. */
export type KeyList = Record<string, Record<string, string>>;

/** One of a game's own dialogs. With a label, it stands in the menu. */
export interface Tool {
  id: string;
  label?: string | undefined;
  isReadOnly?: boolean;
  /** Its heading in the menu, if not "Play". */
  group?: 'Your figures' | 'Look back' | 'Make it yours';
  /** Whether the menu has it just now. Always, unless given. */
  isOffered?(state: GameState): boolean;
  Dialog: ComponentType;
}

/** Everything about a game that the shared screens need. `defineScreen` makes one. */
export interface GameScreen<State extends GameState = GameState, Told extends Entry = Entry> {
  phasesOf(state: State): { id: string; name: string }[];
  pacing: Pacing<Told>;
  /** For a game with seats: who the player is just now, in a few words. */
  seatOf?(view: View<State, Told>): string;
  /** Whether the player has a seat, and so plays from one stop to the next. */
  isSeated?(state: State): boolean;
  /** A piece has been clicked on the map, and is now in the inspector. */
  onPick?(id: string): void;
  /** What the end screen offers first, if the game can go on from there: one of its tools. */
  sequelOf?(state: State): { label: string; tool: string } | undefined;
  /** Takes the open fight to the player's own table. */
  toTable?(): boolean;
  /** The open fight as a skirmish on screen, if it can be played as one. */
  skirmishFor?(view: View<State, Told>, question: Question): SkirmishOffer | undefined;
  /** Made by a `cachedBackdrop`, since it is asked for at every view. */
  backdropOf(state: State): Backdrop;
  /** The squares that the map keeps in view, if not those of the entries on show. */
  watchedIn?(state: State, entries: readonly Told[]): number[];
  /** The square that the question's subject means to move to or fight, which the map keeps in view too. */
  boundFor?(state: State, question: Question): number | undefined;
  marksOf(state: State): Mark[];
  /** Every question that the game can ask, for choosing which roll by themselves. */
  questionsOf(state: State): {
    id: string;
    name: string;
    source?: Table['source'];
    /** For a roll that has no standing table: how each of its variants is told. */
    variants?: Record<string, Pick<Table, 'name' | 'source'>>;
  }[];
  /** The game's word for a side, a kind of troops, a factor in a fight or an outcome. */
  termOf(state: State, term: string): string;
  explain(view: View<State, Told>, question: Question): Explanation;
  /** "seat", "tabletop" and "diary" also have buttons of their own. */
  tools: readonly Tool[];
  hints: readonly Hint[];
  /** Puts the game's fixed prose into the words of the scenario in play. */
  reword?(this: void, state: State, text: string): string;
  /** How its own ways are played from the keyboard. */
  keys: KeyList;
  /** Whether any of its questions are routine. */
  hasRoutine?: boolean;
  /** For a way of playing that has no map: a page in place of the map and the dispatch book. */
  page?: { isShown(state: State): boolean; Page: ComponentType; keys: KeyList };
  Board: ComponentType;
  /** On the tray when play has stopped for the player's orders or numbers. */
  Council: ComponentType;
  /** Whether the council has a button for every option, so that the foot needs only the first. */
  councilOffersOptions?: boolean;
  /** Whether its tray takes the whole width of an upright tablet, with no chronicle beside it. */
  hasWideTray?: boolean;
  Tracks: ComponentType;
  Inspector: ComponentType<{ id: string }>;
  Roster: ComponentType;
  Legend: ComponentType;
  RuleBook: ComponentType;
  Reckoning: ComponentType;
}
