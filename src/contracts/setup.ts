export interface Choice {
  /** How to generate a scenario, written as a link's query. */
  plan: string;
  /** A shipped scenario, to be played instead. */
  file?: string;
  /** Whether any of the plan was typed, and not picked from a list. */
  isTyped?: boolean;
}

export interface SetupProps {
  seed: string;
  choice: Choice;
  onChoose: (choice: Choice) => void;
}
