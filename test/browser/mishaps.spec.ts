import { expect, frozen, test } from './fixtures';
import { axeFindings } from './inspection';

/** Changes a stored value behind the app's back, in the campaign of that name. */
function damage(page, name, store, value) {
  return page.evaluate(
    async ([wanted, storeName, garbage]) => {
      const done = (request) =>
        new Promise((settle) => (request.onsuccess = () => settle(request.result)));
      const database = await done(indexedDB.open('warpath'));
      const writing = database.transaction([...new Set(['cards', storeName])], 'readwrite');
      const cards = writing.objectStore('cards');
      const [ids, all] = await Promise.all([done(cards.getAllKeys()), done(cards.getAll())]);
      const id = ids[all.findIndex((card) => card.name === wanted)];
      writing.objectStore(storeName).put(garbage, storeName === 'records' ? [id, 3] : id);
      await new Promise((settle) => (writing.oncomplete = settle));
      database.close();
    },
    [name, store, value],
  );
}

test('the browser is asked to keep what is played, and a killed tab opens at the same question', async ({
  page,
  context,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await player.start('3');
  await player.expectSaved();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await player.roll();
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);

  await player.roll(6);
  const before = await player.position();
  await player.expectSaved();
  const session = await context.newCDPSession(page);
  const crash = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crash;
  const next = await player.inNewTab();
  await next.expectSaved();
  expect(await next.position()).toEqual(before);
});

test('a tab closed in the middle of play loses no answer that it had shown', async ({
  page,
  context,
  player,
}) => {
  await player.start('3', 'Slow');
  await player.button('Deal the cards').click();
  await expect(player.tray.locator('[aria-current="true"]')).toBeVisible();
  await player.expectSaved();
  await context.newPage();
  await page.close();
  await (await player.inNewTab()).expectAsked('target');
});

test('of two tabs, one writes, and the other offers to take over', async ({ page, player }) => {
  await player.start('3');
  await player.roll(2);
  const second = await player.inNewTab();
  await expect(second.page.getByRole('alert')).toContainText('last played in another tab');
  await second.page.keyboard.press('Space');
  await expect(second.button('Run')).toBeDisabled();
  await player.roll(2);
  const first = await player.position();
  await expect(second.day).toHaveText(`Day ${first.state.turn}`);

  await second.button('Take over').click();
  await expect(page.getByRole('alert')).toContainText('last played in another tab');
  await second.expectSaved();
  expect(await second.position()).toEqual(first);
  await second.roll(2);
  await second.expectSaved();
  await player.button('Take over').click();
  await player.expectSaved();
  expect(await player.answers()).toHaveLength(6);
});

test('without locks, two tabs still never overwrite each other', async ({ context, player }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await player.start('3');
  await player.expectSaved();
  const second = await player.inNewTab();
  await player.roll(3);
  await player.expectSaved();
  await second.tray.getByRole('button').first().click();
  await expect(second.page.getByText('Your play here goes on as')).toBeVisible();
  await second.expectSaved();

  await Promise.all([player.page.reload(), second.page.reload()]);
  expect((await player.answers()).map(({ by }) => by)).toEqual(['app', 'app', 'app']);
  expect((await second.answers()).map(({ by }) => by)).toEqual(['name']);
});

test('when storage is full he is told, plays on, exports in a click, and is saved when there is room', async ({
  page,
  context,
  player,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 60_000 });
  await player.start('3');
  await player.roll(25);
  await expect(page.getByRole('alert')).toContainText('Not saved. The browser’s storage is full.');
  expect(await axeFindings(page)).toEqual([]);
  const before = await player.position();
  expect(await player.download(() => player.button('Export').click())).toMatchObject(before);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await player.button('Try again').click();
  await player.expectSaved();
  await page.reload();
  expect(await player.position()).toEqual(before);
});

test('when storage is blocked he is told, and no campaign is dropped for another', async ({
  page,
  context,
  player,
}) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await player.start('3');
  await expect(page.getByRole('alert')).toContainText('The browser is blocking storage');
  await player.roll(4);
  const before = await player.position();
  await player.import(frozen('fight'));
  await player.button('Library').click();
  expect(
    (await player.download(() => player.button('Back up all').click())).campaigns,
  ).toHaveLength(2);
  await page.getByRole('list', { name: 'Not saved' }).getByRole('button', { name: 'Open' }).click();
  await player.expectAsked(before.waiting);
  expect(await player.position()).toEqual(before);
});

test('when storage is cleared he is told at once, and the campaign is written again', async ({
  page,
  context,
  player,
  baseURL,
}) => {
  await player.start('3');
  await player.roll(4);
  await player.expectSaved();
  const before = await player.export();
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(baseURL).origin,
    storageTypes: 'all',
  });
  await expect(page.getByRole('alert').filter({ hasText: 'vanished' })).toBeVisible();
  await player.expectSaved();
  await page.reload();
  expect(await player.export()).toEqual(before);
});

test('damaged campaigns and settings stop nothing, and can be downloaded as they are', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.rollUntil('siege');
  await player.import({ ...frozen('message'), name: 'No card' });
  await player.import({ ...frozen('fight'), name: 'Bad state' });
  await player.expectSaved();
  await damage(page, 'No card', 'cards', 42);
  await damage(page, 'Bad state', 'positions', { state: 'scribble' });
  await page.evaluate(() =>
    localStorage.setItem('warpath.settings', '{"speed": "brisk", "automatic": 7}'),
  );

  await page.reload();
  await player.expectAsked('siege');
  await expect(page.getByLabel('Speed')).toHaveValue('brisk');
  await expect(page.getByRole('alert')).toContainText('“Bad state” cannot be opened');
  await player.button('Dismiss').click();
  await player.button('Library').click();
  const downloads = player.button('Download as it is');
  await expect(downloads).toHaveCount(2);
  expect(await axeFindings(page)).toEqual([]);
  expect(await player.download(() => downloads.first().click())).toMatchObject({
    state: 'scribble',
    journal: frozen('fight').journal,
  });
  expect(await player.download(() => downloads.last().click())).toMatchObject({
    card: 42,
    position: { state: frozen('message').state },
  });

  await page.evaluate(() => localStorage.setItem('warpath.settings', '{{{'));
  await page.reload();
  await player.expectAsked('siege');

  // One whose history is damaged can be rescued without undo.
  await player.button('Dismiss').click();
  await player.import({ ...frozen('fight'), name: 'Torn' });
  await player.expectSaved();
  await damage(page, 'Torn', 'records', 'junk');
  await page.reload();
  await player.nextQuestion();
  while (await player.button('Dismiss').count()) await player.button('Dismiss').first().click();
  await player.button('Library').click();
  await player.campaigns
    .filter({ hasText: 'Torn' })
    .getByRole('button', { name: 'Rescue a copy, without undo' })
    .click();
  await player.campaigns
    .filter({ hasText: 'Torn (rescued)' })
    .getByRole('button', { name: 'Open' })
    .click();
  await player.expectAsked('fight');
  expect((await player.export()).state).toMatchObject(frozen('fight').state);
});

test('play that could not be saved is in a copy and a backup, even after a takeover', async ({
  page,
  player,
}) => {
  const answersIn = ({ journal }) =>
    journal.filter(({ type }) => type === 'roll' || type === 'deal').length;
  await player.start('3');
  await player.roll(2);
  await player.expectSaved();
  await page.evaluate(() => {
    const sound = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
    window.mend = () => Object.defineProperty(IDBObjectStore.prototype, 'put', sound);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await player.roll(3);
  const second = await player.inNewTab();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await page.evaluate(() => window.mend());
  await player.button('Library').click();
  await player.button('Duplicate').click();
  await expect(player.campaigns).toHaveCount(2);
  await second.button('Take over').click();
  await expect(page.getByRole('list', { name: 'Not saved' })).toBeVisible();
  await player.button('Dismiss').click();
  const { campaigns } = await player.download(() => player.button('Back up all').click());
  expect(
    Object.fromEntries(
      campaigns.map((save) => [/\((.*)\)/.exec(save.name)?.[1] ?? 'stored', answersIn(save)]),
    ),
  ).toEqual({ stored: 2, copy: 5, 'later play': 5 });
});

test('a rule or a view that throws gives the last good save, an undo and a bug report', async ({
  page,
  player,
  complaints,
}) => {
  await player.start('3');
  await player.roll();
  const before = await player.position();
  // The war party is mustered after the tribe has been marked as risen.
  const sabotage = () =>
    page.evaluate(() => {
      const sound = Array.prototype.push;
      // oxlint-disable-next-line no-extend-native
      Array.prototype.push = function (...items) {
        if (items[0]?.type !== 'mustered') return sound.apply(this, items);
        Object.defineProperty(Array.prototype, 'push', { value: sound });
        throw new Error('A spoke in the wheel');
      };
    });

  await sabotage();
  await player.button('Deal the cards').click();
  await expect(page.getByRole('alert')).toContainText('A spoke in the wheel');
  expect(await axeFindings(page)).toEqual([]);
  const report = await player.download(() => player.button('Download a bug report').click());
  expect(report).toMatchObject({ ...before, bugReport: { message: 'A spoke in the wheel' } });
  await player.button('Back to the last good save').click();
  expect(await player.position()).toEqual(before);

  await sabotage();
  await player.button('Deal the cards').click();
  await player.button('Undo the last answer').click();
  await player.expectAsked('rising');
  await player.import(report);
  await player.expectAsked('target');

  await player.roll(2);
  const later = await player.position();
  // Fanning out the counters takes a square root, which no rule does.
  await page.evaluate(() => {
    const sound = Object.getOwnPropertyDescriptor(Math, 'sqrt');
    window.mend = () => Object.defineProperty(Math, 'sqrt', sound);
    Math.sqrt = () => {
      throw new Error('A smudge on the page');
    };
  });
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('alert')).toContainText('A smudge on the page');
  await page.evaluate(() => window.mend());
  await player.button('Back to the last good save').click();
  await player.button('Redo').click();
  expect(await player.position()).toEqual(later);
  // React itself logs what it catches.
  expect(complaints.splice(0).join()).toContain('A smudge on the page');
});
