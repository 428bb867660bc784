import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import send from 'send';
import { test as base, expect } from './fixtures';

/** A plain static host, with its own copy of the built app in a folder two deep. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, provide, { outputDir }) => {
    const app = `${outputDir}/site/games/warpath`;
    cpSync('dist/app', app, { recursive: true });
    const server = createServer((request, response) =>
      send(request, request.url.split('?')[0], { root: `${outputDir}/site` }).pipe(response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await provide({
      app,
      stop,
      address: `http://127.0.0.1:${server.address().port}/games/warpath/`,
    });
    stop();
  },
  baseURL: ({ host }, provide) => provide(host.address),
});

test.use({ serviceWorkers: 'allow' });

const whenKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

function rewrite({ app }, name, from, to) {
  writeFileSync(`${app}/${name}`, readFileSync(`${app}/${name}`, 'utf8').replace(from, to));
}

function publish(host, edition) {
  rewrite(host, 'index.html', /<html[^>]*/, `<html lang="en" data-edition="${edition}"`);
  rewrite(host, 'sw.js', /(url:"index.html",revision:")/, `$1${edition}`);
}

async function expectInstallable(page) {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({
    name: 'Warpath',
    display: 'standalone',
    start_url: './',
  });
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(src)).ok()).toBe(true);
}

test('can be installed under any path, and works with no network after one visit', async ({
  page,
  player,
  host,
}) => {
  await player.start('3');
  await player.roll(3);
  const before = await player.position();
  await whenKeptOffline(page);
  await expectInstallable(page);
  host.stop();

  await page.reload();
  expect(await player.position()).toEqual(before);
  await page.goto('?seed=offline');
  await player.roll(2);
  await player.seePaint();
  await page.locator('.map[data-painted="true"]').waitFor();
  const fonts = await page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(fonts.join()).toMatch(/IM Fell English/);
});

test('an update waits for the player’s word, on a first visit, a reload and a hard reload', async ({
  page,
  context,
  player,
  host,
}) => {
  // Each edition would go through them all, one by one.
  rewrite(host, 'sw.js', /\{url:"assets\/[^}]*\},/g, '');
  const offer = async (edition) => {
    publish(host, edition);
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await player.button('Update now').click();
  };
  await player.start('3');
  await player.roll(3);
  const before = await player.position();
  await whenKeptOffline(page);
  await player.choose('The umpire’s hand');
  await page.getByLabel('Note', { exact: true }).fill('Rain all day');
  await offer('second');
  await player.button('Keep editing').click();
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('Rain all day');
  await player.button('Update now').click();
  await player.button('Discard').click();
  await expect(page.locator('html')).toHaveAttribute('data-edition', 'second');
  await player.nextQuestion();

  publish(host, 'waiting');
  await page.reload();
  await expect(page.getByText('A new version of Warpath is ready.')).toBeVisible();
  await page.reload();
  await player.nextQuestion();
  await expect(page.locator('html')).toHaveAttribute('data-edition', 'second');
  await player.button('Update now').click();
  await expect(page.locator('html')).toHaveAttribute('data-edition', 'waiting');
  expect(await player.position()).toEqual(before);

  const session = await context.newCDPSession(page);
  const isWatching = page.waitForRequest(/workbox-window/);
  await Promise.all([
    page.waitForEvent('load'),
    session.send('Page.reload', { ignoreCache: true }),
  ]);
  await isWatching;
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await offer('third');
  await expect(page.locator('html')).toHaveAttribute('data-edition', 'third');
});
