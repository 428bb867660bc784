import { storeCopies } from './copies';
import { expect, frozen, test } from './fixtures';

/** Writing to these stores fails. */
function fillUp(page, ...stores) {
  return page.evaluate((names) => {
    window.full = names;
    const sound = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put').value;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.full.includes(this.name)) throw new DOMException('Full.', 'QuotaExceededError');
      return sound.apply(this, args);
    };
  }, stores);
}

/** Room is made by the click itself, or a save still under way could take the button away. */
async function tryAgain(player, ...stillFull) {
  await player.page.evaluate((names) => {
    addEventListener('click', () => (window.full = names), { capture: true, once: true });
  }, stillFull);
  await player.button('Try again').click();
}

const expectNotSaved = (page) => expect(page.locator('.save-status')).toHaveText('Not saved');

test('Saved waits for a picture, and for every campaign that could not be written', async ({
  page,
  player,
}) => {
  const scenario = frozen('picture-scenario');
  await player.start('3');
  await player.expectSaved();
  await fillUp(page, 'pictures', 'cards');
  await player.roll(2);
  const played = await player.position();
  await player.offer(frozen('backup'));
  await expect(page.getByText('It waits in the library')).toBeVisible();
  await player.import(scenario);

  await tryAgain(player, 'pictures');
  await player.roll();
  await expect(page.locator('.banner')).toContainText('Still to be saved: a map’s picture.');
  await expectNotSaved(page);
  await tryAgain(player);
  await player.expectSaved();

  await page.reload();
  expect((await player.export()).pictures).toEqual(scenario.pictures);
  await player.button('Library').click();
  await expect(player.campaigns).toHaveCount(3);
  await expect(player.campaigns.filter({ hasText: 'Backed up' })).toBeVisible();
  await player.campaigns
    .filter({ hasNotText: 'Backed up' })
    .filter({ hasText: 'Seed 3.' })
    .getByRole('button', { name: 'Open' })
    .click();
  await player.expectAsked(played.waiting);
  expect(await player.position()).toEqual(played);
});

test('a busy page is not taken for another tab', async ({ page, context, player }) => {
  await context.addInitScript(() => {
    const sound = Object.getOwnPropertyDescriptor(LockManager.prototype, 'request').value;
    // The page is busy for longer than any wait, and hears the browser's answer after its timers.
    LockManager.prototype.request = async function (...args) {
      if (window.isBusy) {
        for (const end = performance.now() + 450; performance.now() < end;);
        await new Promise((wake) => setTimeout(wake, 20));
      }
      return sound.apply(this, args);
    };
  });
  await player.start('3');
  await page.evaluate(() => (window.isBusy = true));
  await player.choose('Scenario editor');
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.expectSaved();
  const other = player.campaigns.filter({ hasNotText: 'Open now' });
  await player.button('Library').click();
  await other.getByRole('button', { name: 'Open' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.expectSaved();
  await player.button('Library').click();
  await other.getByRole('button', { name: 'Delete' }).click();
  await expect(player.button('Bring back')).toBeVisible();
});

test('a following tab that closes its timeline comes to the present day', async ({ player }) => {
  await player.start('3');
  await player.roll(2);
  await player.expectSaved();
  const second = await player.inNewTab();
  await second.button('Timeline').click();
  const then = await player.day.textContent();
  while ((await player.day.textContent()) === then) await player.roll();
  await player.expectSaved();
  // Until the news of the last save has come and gone.
  await second.page.waitForTimeout(1200);
  await second.button('Timeline').click();
  await expect(second.day).toHaveText(await player.day.textContent());
});

test('thumbnails in view come first, and those on one picture share its decoding', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.import(frozen('picture-scenario'));
  await player.expectSaved();
  await page.evaluate(storeCopies, 40);
  // The campaign on the table would have the picture decoded already.
  await player.start('4');
  await player.seePaint();
  await page.locator('.map[data-painted="true"]').waitFor();
  await page.evaluate(() => {
    const decode = createImageBitmap;
    const scrolled = new Promise((go) => (window.go = go));
    window.decodings = 0;
    window.createImageBitmap = async (source, options) => {
      window.decodings += Number(source instanceof Blob);
      await scrolled;
      return decode(source, options);
    };
  });
  await player.button('Library').click();
  const card = (name) => player.campaigns.filter({ hasText: name });
  await card('Copy 40').scrollIntoViewIfNeeded();
  await page.evaluate(() => {
    window.painted = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) window.painted.push(target.nextSibling?.textContent);
    }).observe(document.querySelector('.campaigns'), { childList: true, subtree: true });
    setTimeout(() => window.go(), 300);
  });
  await expect(card('Copy 40').locator('img')).toBeVisible();
  const { painted, decodings } = await page.evaluate(() => ({
    painted: window.painted,
    decodings: window.decodings,
  }));
  expect(painted.slice(0, 15)).toContain('Copy 40');
  expect(decodings).toBe(1);
});
