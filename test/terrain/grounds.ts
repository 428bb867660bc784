import type { Ground } from '../../src/terrain';

export function groundOf(terrain: string[], lines: Partial<Ground> = {}): Ground {
  const width = terrain[0]?.length ?? 0;
  return { width, height: terrain.length, terrain, roads: [], rivers: [], ...lines };
}
