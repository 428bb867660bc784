import { Refusal } from '../engine/refusal';
import { openFile } from '../files/door';
import { loadGame } from '../games/list';
import { startCampaign } from './campaigns';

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

export async function fetchScenario(file: string): Promise<{ game: string; scenario: unknown }> {
  const response = await fetch(`scenarios/${file}`).catch(() => undefined);
  if (!response?.ok) throw new Refusal(`“${file}” could not be fetched. Check the connection.`);
  const opened = await openFile(new Uint8Array(await response.arrayBuffer()), loadGame);
  if (opened.kind !== 'scenario') throw new Refusal(`“${file}” is not a scenario.`);
  return { game: opened.game.id, scenario: opened.scenario };
}

export async function startChosen(gameId: string, seed: string, choice: Choice): Promise<void> {
  if (!choice.file) return startCampaign(seed, gameId, undefined, choice.plan);
  const { game, scenario } = await fetchScenario(choice.file);
  return startCampaign(seed, game, scenario);
}
