// Plays the built app, and writes all that it stored in the browser, for the present format version.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

async function fill(player, frozen) {
  const { page } = player;
  await player.start('3', 'Brisk');
  await player.roll(4);
  await player.choose('Play the options');
  await page.getByLabel('Title').fill('At the ford');
  await page.getByLabel('Option 1', { exact: true }).fill('Wade');
  await page.getByLabel('Weight of option 1').fill('4');
  await player.button('Keep this list').click();
  await player.button('Close').click();

  for (const name of ['report', 'skirmish', 'undone', 'border-wars', 'picture']) {
    await player.import({ ...frozen(name), name });
    await player.expectSaved();
  }
  await player.choose('Scenario editor');
  await page.getByLabel('Title', { exact: true }).fill('Half drawn');
  await player.button('Close').click();

  await player.choose('Library');
  await player.campaigns
    .filter({ hasText: 'border-wars' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await player.button('Bring back').waitFor();
  await page.locator('.thumbnail img').first().waitFor();
  await player.button('Close').click();
}

async function everythingStored() {
  const result = (request) =>
    new Promise((settle) => request.addEventListener('success', () => settle(request.result)));
  const database = await result(indexedDB.open('warpath'));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  return { localStorage: { ...localStorage }, indexedDB: { version: database.version, stores } };
}

export async function storageAfterPlay({ Player, serve, findChromium }, folder) {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: server.address, serviceWorkers: 'block' });
    await fill(new Player(page), (name) => JSON.parse(readFileSync(`${folder}/${name}.json`)));
    return await page.evaluate(everythingStored);
  } finally {
    await browser.close();
    server.stop();
  }
}
