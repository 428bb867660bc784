import { afterAll, expect, it, vi } from 'vitest';
import { frozenStorage, newBrowser } from './browser-storage';

afterAll(() => vi.unstubAllGlobals());

it('opens every campaign that version 1 stored, with its undo', async () => {
  await newBrowser(frozenStorage());
  const { assemble, listCampaigns, readStored } = await import('../../src/files/storage/campaigns');
  const { openSave } = await import('../../src/files/open');
  const { loadGame } = await import('../../src/registry/games');
  const shelf = await listCampaigns();
  expect(shelf).toHaveLength(6);
  for (const { id, card } of shelf) {
    const { play, name } = await openSave(assemble(await readStored(id)).save, loadGame);
    expect([name, play.timeline.records.length]).toEqual([card.name, card.records]);
    while (play.canUndo) play.undo();
    expect(play.timeline.cursor).toBeLessThan(card.cursor);
  }
});
