import { afterAll, describe, expect, it, vi } from 'vitest';
import { frozenStorage, newBrowser } from './browser-storage';

afterAll(() => vi.unstubAllGlobals());

/** Version 1's library, with one of its campaigns opened as the app opens it. */
async function oldLibrary() {
  await newBrowser(frozenStorage());
  const files = await import('../../src/files');
  const { CampaignWriter, database, openSave } = files;
  const { loadGame } = await import('../../src/registry/games');
  const { id } = (await files.listCampaigns()).find(({ card }) => card.game === 'warpath');
  const stored = await files.readStored(id);
  const { card, save } = files.assemble(stored);
  const { play } = await openSave(save, loadGame);
  const writer = new CampaignWriter(id, play, card);
  const putCard = async (value) => (await database()).put('cards', value, id);
  const listed = async () => (await files.listCampaigns()).find((one) => one.id === id);
  return { ...files, id, stored, play, putCard, listed, keep: async () => writer.save(card) };
}

describe('a campaign that an older version stored', () => {
  it('is not rewritten by opening it, and stays readable when renamed', async () => {
    const { id, stored, readStored, amendCard, listed } = await oldLibrary();
    expect(await readStored(id)).toEqual(stored);
    await amendCard(id, { name: 'Renamed' });
    expect((await listed()).card).toMatchObject({ name: 'Renamed', version: 1 });
  });

  it('keeps its original through later saves, until it is erased', async () => {
    const { id, stored, play, keep, listed, readOriginal, erase } = await oldLibrary();
    play.undo();
    expect([await keep(), await keep()]).toEqual(['saved', 'saved']);
    expect((await listed()).card).toMatchObject({ version: 2, convertedFrom: 1 });
    expect(await readOriginal(id)).toEqual(stored);
    await erase(id);
    await expect(readOriginal(id)).rejects.toThrow('No original');
  });

  it('is left as it was if there is no room for its original', async () => {
    const { id, stored, keep, readStored } = await oldLibrary();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await expect(keep()).rejects.toThrow('Full');
    vi.restoreAllMocks();
    expect(await readStored(id)).toEqual(stored);
  });

  it('is rescued with its journal when its card is lost', async () => {
    const { stored, play } = await oldLibrary();
    const { salvage } = await import('../../src/files');
    const { loadGame } = await import('../../src/registry/games');
    const rescued = await salvage({ ...stored, card: undefined }, 'warpath', loadGame);
    expect(rescued.play.state).toEqual(play.state);
    expect(rescued.play.journal.slice(0, play.journal.length)).toEqual(play.journal);
  });

  it('is not converted a second time when its card is lost after a later save', async () => {
    const { id, play, keep, readStored } = await oldLibrary();
    const { salvage } = await import('../../src/files');
    const { loadGame } = await import('../../src/registry/games');
    // Version 1's usual figure, which a conversion switches off.
    const rules = play.game.ruleSetSpecOf(play.state.scenario).rulesIn(play.state.scenario);
    const figures = { ...rules.figures, militiaKept: 30 };
    play.command({ type: 'house-rules', rules: { ...rules, figures } });
    await keep();
    const cardless = { ...(await readStored(id)), card: undefined };
    expect((await salvage(cardless, 'warpath', loadGame)).play.state).toEqual(play.state);
  });
});

it('never writes over a campaign that a newer version stored, nor calls it damaged', async () => {
  const { id, keep, putCard, listed, readStored, assemble } = await oldLibrary();
  await putCard({ version: 99, name: 'From the future', shape: 'unknown' });
  const newer = await readStored(id);
  expect(await keep()).toBe('overtaken');
  expect(await readStored(id)).toEqual(newer);
  expect((await listed()).heading).toMatchObject({ version: 99, name: 'From the future' });
  expect(() => assemble(newer)).toThrow('version 99, from a newer Warpath');
});
