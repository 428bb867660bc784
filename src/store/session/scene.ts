import type { GameScreen } from '../../contracts/screen';
import { type Child, ChildPlay, type Game, type Play, Playthrough } from '../../engine';
import { loadGame } from '../../registry/games';
import { loadScreen } from '../../registry/screens';

/** The game on the screen: the campaign, or a child game that is settling its fight. */
export interface Scene {
  game: Game;
  screen: GameScreen;
  play: Play;
}

const loaded = new Map<string, Omit<Scene, 'play'>>();
const scenes = new WeakMap<Child, Scene>();

export async function loadChildGame(id: string): Promise<Game> {
  const [game, screen] = await Promise.all([loadGame(id), loadScreen(id)]);
  loaded.set(id, { game, screen });
  return game;
}

/** The campaign itself, until a child's game has been loaded. */
export function sceneOf(campaign: OpenCampaign): Scene {
  const { child } = campaign.play;
  const parts = child && loaded.get(child.game);
  if (!child || !parts) return campaign;
  const scene = scenes.get(child) ?? {
    ...parts,
    play: new ChildPlay(parts.game, campaign.play, child),
  };
  scenes.set(child, scene);
  return scene;
}

/** Only the store's own actions touch `play`; screens read the view. */
export interface OpenCampaign {
  id: string;
  name: string;
  fromSeed: boolean;
  /** What its link asked for besides the seed, if anything. */
  plan?: string | undefined;
  game: Game;
  screen: GameScreen;
  play: Playthrough;
}
