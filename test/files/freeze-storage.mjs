// Plays the built app, for the files that only it makes, and all that it stores in the browser.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

/** A collection, a table of his own size, and a fight on it with the opponent and half a result. */
async function goToTable(player) {
  const { page } = player;
  await player.choose('Your collection');
  await page.getByLabel('Paste rows').fill('Unit,Figures,Side\n44th Foot,24,British');
  for (const name of ['Read it', 'Add them', 'Close']) await player.button(name).click();
  await player.rollUntil('fight');
  for (const name of ['Fight it on the table', 'Size, scenery']) await player.button(name).click();
  await page.getByText('Centimetres').click();
  await page.getByLabel('wide').press('Enter');
  await page.getByRole('tab', { name: 'Opponent' }).click();
  for (const name of ['Roll its secret plan', 'Roll turn 1']) await player.button(name).click();
  await page.getByRole('tab', { name: 'Result' }).click();
  await page.getByLabel('Your account').fill('They came out of the corn.');
  const choosing = page.waitForEvent('filechooser');
  await player.button('Add photographs…').click();
  await (await choosing).setFiles('public/icon-512.png');
  await page.getByAltText('Photograph 1').waitFor();
  await player.button('Close').click();
  return player.export();
}

async function keepPeriod(player) {
  await player.page.getByRole('button', { name: /^Period/ }).click();
  await player.page.getByLabel('Start from').selectOption('Zululand, 1879');
  await player.page.getByLabel('war party', { exact: true }).fill('ibutho');
  await player.button('Save').click();
  const dialog = player.page.getByRole('dialog', { name: 'Period' });
  const period = await player.download(() =>
    dialog.getByRole('button', { name: 'Export' }).click(),
  );
  await player.button('Use it').click();
  return period;
}

async function fill(player, frozen) {
  const { page } = player;
  await player.start('3', 'Brisk');
  const besideTable = await goToTable(player);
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
  const period = await keepPeriod(player);
  await player.button('Close').click();

  await player.choose('Library');
  await player.campaigns
    .filter({ hasText: 'border-wars' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await player.button('Bring back').waitFor();
  await player.seePaint();
  await page.locator('.thumbnail img').first().waitFor();
  const backup = await player.download(() => player.button('Back up all').click());
  await player.button('Close').click();
  return { 'beside-table': besideTable, period, 'whole-backup': backup };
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

export async function filesAfterPlay({ Player, serve, findChromium }, folder) {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: server.address, serviceWorkers: 'block' });
    const frozen = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`));
    const files = await fill(await Player.at(page), frozen);
    return { ...files, storage: await page.evaluate(everythingStored) };
  } finally {
    await browser.close();
    server.stop();
  }
}
