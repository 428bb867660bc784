import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../cli/command';
import { Player } from './player';

export { expect };

/** An older file is converted as it opens, which takes much longer. */
export const frozen = (name, version = 2) =>
  JSON.parse(readFileSync(`test/fixtures/version-${version}/${name}.json`, 'utf8'));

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
  player: [async ({ page }, provide) => provide(await Player.at(page)), { auto: true }],

  /** A player in another browser, whose library is empty. */
  stranger: async ({ browser, baseURL }, provide) => {
    const context = await browser.newContext({ baseURL });
    await provide(await Player.at(await context.newPage()));
    await context.close();
  },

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
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
