import { expect, test } from './fixtures';

const SIDE = 40;
const CROWDED = `?seed=1&width=${SIDE}&height=${SIDE}&villages=15&settlements=85&forts=5`;
const FORT_RED = '163,39,31,255';

/** Where on the page the middle of a piece's square is. */
function pointOf(piece) {
  return piece.evaluate(({ dataset }, side) => {
    const scale = Number.parseFloat(
      document.querySelector('.map').style.getPropertyValue('--square'),
    );
    const { x, y } = document.querySelector('.tile-set').getBoundingClientRect();
    const [column, row] = [dataset.square % side, Math.floor(dataset.square / side)];
    return { x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale };
  }, SIDE);
}

/** How many pixels of a colour the pieces' canvas has about a point of the page. */
function pixelsAbout(page, point, colour) {
  return page.locator('.crowd').evaluate(
    (canvas, [{ x, y }, wanted]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext('2d').getImageData(x - left - 30, y - top - 30, 60, 60);
      const pixels = Array.from({ length: 3600 }, (_, at) => data.slice(4 * at, 4 * at + 4).join());
      return pixels.filter((pixel) => pixel === wanted).length;
    },
    [point, colour],
  );
}

test('a crowd of pieces on a large map is drawn, and picked by pointer or screen reader', async ({
  page,
  player,
}) => {
  await page.goto(CROWDED);
  await player.seePaint();
  await expect(page.locator('.map')).toHaveAttribute('data-painted', 'true');
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator('.crowd [data-piece]')).toHaveCount(106);
  await page.getByRole('button', { name: 'Follow the action' }).click();

  // The map opens on the senior fort. Its symbol must keep to its square through a drag.
  const fort = page.locator('[data-piece="fort-1"]');
  const before = await pointOf(fort);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x + (before.x < 300 ? 70 : -70), before.y, { steps: 2 });
  await page.mouse.up();
  await expect(fort).toHaveAttribute('aria-pressed', 'false');
  await player.button('Zoom in').click();
  await expect(page.locator('.leaflet-zoom-anim')).toHaveCount(0);
  await expect
    .poll(async () => pixelsAbout(page, await pointOf(fort), FORT_RED))
    .toBeGreaterThan(100);

  await expect(async () => {
    const { x, y } = await pointOf(fort);
    await page.mouse.click(x, y);
    await expect(fort).toHaveAttribute('aria-pressed', 'true', { timeout: 1000 });
  }).toPass();

  const village = page.locator('[data-piece="village-1"]');
  const name = await village.getAttribute('aria-label');
  // Playwright's own roles leave out what is within a canvas, so the browser is asked.
  const browser = await page.context().newCDPSession(page);
  const { root } = await browser.send('DOM.getDocument');
  const { nodeId } = await browser.send('DOM.querySelector', {
    nodeId: root.nodeId,
    selector: '.crowd',
  });
  const { nodes } = await browser.send('Accessibility.queryAXTree', {
    nodeId,
    accessibleName: name,
    role: 'button',
  });
  expect(nodes.map(({ ignored }) => ignored)).toEqual([false]);
  await village.press('Enter');
  await expect(page.locator('.inspector').getByRole('heading', { name })).toBeVisible();
});
