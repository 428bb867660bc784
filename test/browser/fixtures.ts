import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve, warpath } from '../cli/command';
import { Player } from './player';
import { Tabs } from './tabs';

export { expect };

export const VERSION = 2;

/** An older file is converted as it opens, which takes much longer. */
export const frozen = (name, version = VERSION) =>
  JSON.parse(readFileSync(`test/fixtures/version-${version}/${name}.json`, 'utf8'));

/** The save of a game that the command has played to its end. */
export function playedOut(game, seed) {
  const file = test.info().outputPath('end.json');
  warpath('play', '--game', game, '--seed', seed, '--out', file);
  return readFileSync(file, 'utf8');
}

export const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, provide) => {
      const server = await serve();
      await provide(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, provide) => provide(server.address),
  tabs: [
    ({ browser, server }, provide) => provide(new Tabs(browser, server.address)),
    { scope: 'worker' },
  ],
  tab: ({ tabs, viewport, hasTouch, locale, timezoneId, serviceWorkers }, provide) =>
    tabs.lend({ hasTouch, locale, timezoneId, serviceWorkers }, viewport, provide),
  context: ({ tab }, provide) => provide(tab.context),
  page: ({ tab }, provide) => provide(tab.page),
  player: ({ page }, provide) => provide(new Player(page)),

  /** A player in another browser, whose library is empty. */
  stranger: ({ tabs, viewport }, provide) =>
    tabs.lend({ isStranger: true }, viewport, ({ page }) => provide(new Player(page))),

  /** Every test fails on a console error, or on a request to any address but the page's own. */
  complaints: [
    async ({ context }, provide) => {
      const complaints = [];
      let own;
      context.on(
        'console',
        (message) => message.type() === 'error' && complaints.push(message.text()),
      );
      context.on('weberror', (error) => complaints.push(String(error.error())));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        own ??= origin;
        if (origin !== own && protocol !== 'data:') complaints.push(`Asked for ${request.url()}`);
      });
      await provide(complaints);
      for (const event of ['console', 'weberror', 'request']) context.removeAllListeners(event);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
