import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { choose } from './page.mjs';
import { settle } from './stopwatch.mjs';

const CAMPAIGNS = 100;

/** In the page: a JPEG of 4000 x 3000, with enough in it to be a photograph's size. */
function photograph() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
  const pen = canvas.getContext('2d');
  for (let spot = 0; spot < 120_000; spot++) {
    pen.fillStyle = `hsl(${(spot * 37) % 140} 40% ${40 + ((spot * 13) % 45)}%)`;
    pen.fillRect((spot % 400) * 10, Math.floor(spot / 400) * 10, 10, 10);
  }
  return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
}

async function fillLibrary(page, address) {
  const { module } = await runnerImport('./test/browser/copies.ts', { configFile: false });
  const press = (name) => page.getByRole('button', { name }).click();
  await page.goto(`${address}?seed=1`);
  await choose(page, 'Scenario editor');
  const buffer = Buffer.from(await page.evaluate(photograph), 'base64');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press('Use a picture of your own map…'),
  ]);
  await chooser.setFiles({ name: 'map.jpg', mimeType: 'image/jpeg', buffer });
  await page.locator('[data-fitting]').waitFor();
  await press(/^Play/);
  await page.locator('[data-fitting]').waitFor({ state: 'detached' });
  await settle(page);
  await page.evaluate(module.storeCopies, CAMPAIGNS - 1);
}

/** In megabytes, over all the browser's processes, with what they share counted once. */
async function memoryOf(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const sizes = processInfo.map(({ id }) =>
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]),
  );
  return (sizes.reduce((sum, size) => sum + size) * 1024) / 1e6;
}

async function openLibrary(page, address) {
  await page.goto(address);
  await page.locator('.map[data-painted="true"]').waitFor();
  const session = await page.context().browser().newBrowserCDPSession();
  const sizes = [await memoryOf(session)];
  const began = performance.now();
  await page.getByRole('button', { name: 'Library', exact: true }).click();
  while (
    (await page.evaluate(() => document.querySelectorAll('.thumbnail img').length)) < CAMPAIGNS
  ) {
    if (performance.now() - began > 300_000) throw new Error('The thumbnails were never painted.');
    sizes.push(await memoryOf(session));
    await page.waitForTimeout(50);
  }
  const seconds = Math.round((performance.now() - began) / 1000);
  return {
    what: `Memory for a library of ${CAMPAIGNS} campaigns on a 4000 x 3000 picture`,
    value: Math.max(...sizes),
    unit: 'MB',
    atMost: 500,
    note: `${Math.round(sizes[0])} MB before it is opened; all painted in ${seconds} s`,
  };
}

export async function measure({ launching, address, scratch }) {
  // A browser of its own for each step, so that nothing left from before is counted.
  const visit = async (work) => {
    const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
      ...launching,
      viewport: { width: 1440, height: 900 },
    });
    return work(context.pages()[0], address).finally(() => context.close());
  };
  await visit(fillLibrary);
  return [await visit(openLibrary)];
}
