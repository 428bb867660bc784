import { expect, frozen, test } from './fixtures';

/** Runs in a page of the app's address that is not the app. */
async function store({ localStorage: items, indexedDB: { version, stores } }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open('warpath', version);
  opening.addEventListener('upgradeneeded', () => {
    for (const [name, rows] of Object.entries(stores)) {
      const made = opening.result.createObjectStore(name);
      for (const [key, value] of rows) made.put(value, key);
    }
  });
  await new Promise((opened) => opening.addEventListener('success', opened));
  opening.result.close();
}

test('a version 1 browser opens whole, and its backup fills an empty Home Screen app', async ({
  page,
  context,
  player,
}) => {
  const expectAllThere = async () => {
    await page.goto('?seed=3');
    await expect(page.getByText('This is where you left the campaign')).toBeVisible();
    await player.button('Dismiss').click();
    await expect(page.getByLabel('Speed')).toHaveValue('brisk');
    await player.choose('Play the options');
    await expect(player.button('At the ford')).toBeVisible();
    await player.button('Close').click();
    await player.choose('Scenario editor');
    await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Half drawn');
    await player.button('Close').click();
    await player.button('Library').click();
    await expect(page.getByRole('list', { name: 'Deleted' })).toContainText('border-wars');
  };
  await page.goto('icon.svg');
  const stored = frozen('storage', 1);
  // The fixture was frozen by another clock.
  for (const [, card] of stored.indexedDB.stores.cards)
    card.playedAt = Math.min(card.playedAt, Date.now()) - 86_400_000;
  await page.evaluate(store, stored);
  await expectAllThere();
  // Nothing has been played in this visit, but all that was played before is at stake.
  await expect(page.locator('.reminder')).toContainText('Never backed up.');
  const panel = page.getByRole('region', { name: 'Backups' });
  await expect(panel).toContainText('Never backed up.');
  const backup = await player.download(() => panel.getByText('Back up all').click());
  await expect(page.locator('.reminder')).toHaveCount(0);
  await expect(page.getByText(/^Last backed up/)).toBeVisible();

  await page.goto('icon.svg');
  await page.evaluate(() => {
    localStorage.clear();
    indexedDB.deleteDatabase('warpath');
  });
  await context.addInitScript(() => (navigator.standalone = true));
  await page.goto('?seed=3');
  await expect(page.getByText('This app has a library of its own.')).toBeVisible();
  // The picker's input is on the page for as long as the player chooses.
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.click('Import a file'),
  ]);
  await expect(page.locator('input[type="file"]')).toBeAttached();
  const buffer = Buffer.from(JSON.stringify(backup));
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('Restored six campaigns')).toBeVisible();
  await expect(page.locator('input[type="file"]')).toHaveCount(0);
  await page.goto('icon.svg');
  await expectAllThere();
});

test.describe('where storage may be evicted', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('a backup is asked for, dated locally, and then kept up to date', async ({
    page,
    player,
  }) => {
    await page.addInitScript(() => {
      navigator.standalone = false;
      navigator.storage.persist = async () => false;
      // A real handle, without the system's dialog.
      window.showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
    });
    const reminder = page.getByRole('region', { name: 'Backup reminder' });
    const playOn = async (time) => {
      await page.clock.setSystemTime(time);
      await player.roll();
      await player.expectSaved();
    };
    const recordsInFile = () =>
      page.evaluate(async () => {
        const text = await (await (await showSaveFilePicker()).getFile()).text();
        return text && JSON.parse(text).campaigns[0].history.records.length;
      });
    await page.clock.install({ time: '2031-03-01T05:00Z' });
    await player.start('3');
    await playOn('2031-03-01T05:01Z');
    await expect(reminder).toBeHidden();

    await playOn('2031-03-02T05:00Z');
    await expect(reminder).toContainText('Safari deletes your campaigns after seven days');
    const saving = page.waitForEvent('download');
    await player.button('Back up now').click();
    expect((await saving).suggestedFilename()).toBe('warpath-library-2031-03-01.json');
    await expect(reminder).toBeHidden();

    await playOn('2031-03-02T05:10Z');
    await playOn('2031-03-08T05:00Z');
    await expect(reminder).toContainText('Last backed up 1 Mar 2031');
    await player.button('Keep a file up to date…').click();
    await expect(page.getByText('“kept.json” will be kept up to date')).toBeVisible();
    const before = await recordsInFile();
    await playOn('2031-03-08T05:10Z');
    await expect(async () => {
      await page.clock.fastForward(60_000);
      expect(await recordsInFile()).toBeGreaterThan(before);
    }).toPass();
    await expect(reminder).toBeHidden();

    await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'prompt'));
    await playOn('2031-03-08T06:00Z');
    await expect(reminder).toContainText('“kept.json” is falling behind.');
    await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'granted'));
    await player.button('Update the file').click();
    await expect(reminder).toBeHidden();
  });
});
