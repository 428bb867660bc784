import { expect, frozen, test, VERSION } from './fixtures';

test('exports with a roll waiting, imports, reloads, and goes on exactly', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.rollUntil('message');
  const save = await player.download(() => player.click('Export the campaign'));
  expect(save).toMatchObject({
    format: 'warpath',
    version: VERSION,
    seed: '3',
    waiting: 'message',
  });
  await player.roll(6);
  const later = await player.position();

  await player.offer(save, 'from the mail.txt');
  await expect(page.getByText('Opened “from the mail.txt”')).toBeVisible();
  await player.expectAsked('message');
  await player.roll(3);
  await player.expectSaved();
  await page.reload();
  await player.roll(3);
  expect(await player.position()).toEqual(later);
});

test('a file that is no save is refused with the cause, and the game is untouched', async ({
  page,
  player,
}) => {
  await player.start();
  await player.roll(3);
  const before = await player.position();
  const lost = frozen('message');
  Object.assign(lost.state.forces[0].order, { kind: 'defend', target: 'atlantis' });
  for (const [file, cause] of [
    ['Dear Sir,', 'It is not JSON'],
    [JSON.stringify(frozen('fight')).slice(0, 4000), 'It is cut short'],
    [{ ...frozen('fight'), version: 99 }, 'from a newer Warpath'],
    [lost, 'At state.forces[0].order.target'],
  ]) {
    await player.offer(file);
    await expect(page.getByRole('alert')).toContainText(cause);
    await player.button('Dismiss').click();
  }
  expect(await player.position()).toEqual(before);
  await player.button('Library').click();
  await expect(player.campaigns).toHaveCount(1);
});

test('a file dropped on the page is opened, and one that is not UTF-8 once he says what it is', async ({
  page,
  player,
}) => {
  await player.start();
  await player.drop(JSON.stringify(frozen('fight', 1)), 'dropped.json');
  await player.expectAsked('fight');

  const file = frozen('scenario');
  const ascii = JSON.stringify({ ...file, scenario: { ...file.scenario, title: 'TITLE' } });
  const buffer = Buffer.from(
    ascii.replace(/\P{ASCII}/gu, '-').replace('TITLE', '\x8cnieg'),
    'latin1',
  );
  const chooser = page.waitForEvent('filechooser');
  await player.click('Import a file');
  await (await chooser).setFiles({ name: 'polish.json', mimeType: '', buffer });
  await page.getByRole('radio', { name: /windows-1250.*Śnieg/ }).check();
  await player.button('Read it as Central European').click();
  await expect(page.getByRole('banner')).toContainText('Śnieg');
});

test('a player’s text stays text', async ({ page, player }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const file = frozen('scenario');
  file.scenario.title = markup;
  for (const place of file.scenario.places)
    Object.assign(place, { name: markup, commander: markup, deputy: markup });
  for (const label of Object.keys(file.scenario.labels)) file.scenario.labels[label] = markup;
  await player.start();
  await player.import(file);
  await player.roll(4);
  await player.seePaint();

  const fort = page.locator('[data-kind="fort"]').first();
  await expect(fort).toHaveAttribute('title', markup);
  await expect(page.locator('.place-name').first()).toHaveText(markup);
  await expect(player.chronicle.first()).toContainText(markup);
  await fort.dispatchEvent('click');
  await expect(player.fact('Commander')).toHaveText(`${markup}.`);
  await page.getByRole('tab', { name: 'Forces' }).click();
  await player.button('Library').click();
  await expect(player.campaigns.first()).toContainText(markup);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('the page’s policy lets in no script or picture from outside', async ({
  page,
  player,
  complaints,
}) => {
  await player.start();
  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute('content');
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).not.toMatch(/http|\*|script-src/);
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => complaints.join()).toContain('Content Security Policy');
  complaints.length = 0;
});
