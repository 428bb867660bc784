import { gameHooks } from '../../../store/play/game-hooks';
import type { WarsCommand, WarsEntry, World } from '..';

export const { useGameState: useWorld, send } = gameHooks<World, WarsEntry, WarsCommand>();
