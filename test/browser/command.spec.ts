import { expect, frozen, test } from './fixtures';
import { axeFindings, layoutFindings } from './inspection';

// A small frontier, so that the war is short and all of it is on a phone's map.
const PLAN = { Width: '10', Height: '9', Villages: '2', Settlements: '4', Forts: '1' };

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test.beforeEach(({ page }) =>
  page.addInitScript(() => (localStorage['warpath.settings'] ??= '{"speed":"instant"}')),
);

const piece = (page, id) => page.locator(`[data-piece="${id}"]`);
const line = (page, name) => page.locator(`.draft [data-fact="${name}"] dd`);

async function expectSound(page) {
  expect([...(await layoutFindings(page)), ...(await axeFindings(page))]).toEqual([]);
}

/** Presses the red button until the war is over. Gives the dispatches that were read on the way. */
function sleepThrough(page) {
  // In the page, because a round trip for each stop would be most of the test.
  return page.evaluate(async () => {
    const read = [];
    while (!document.querySelector('[role="dialog"]')) {
      if (document.querySelector('.tray[data-question]')) {
        read.push(
          ...[...document.querySelectorAll('.dispatches > .digest li')].map(
            (item) => item.textContent,
          ),
        );
        document.querySelector('.tray-actions .primary').click();
      }
      await new Promise((wake) => setTimeout(wake, 5));
    }
    return read;
  });
}

test('a first visitor takes command, gives orders by three taps, and is judged', async ({
  page,
  player,
}) => {
  await page.goto(`?seed=3&${new URLSearchParams(PLAN).toString().toLowerCase()}`);
  await player.expectAsked('rising');
  await player.button('Take command').tap();
  await player.expectAsked('morning');
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText('To give an order');
  await expectSound(page);
  await player.button('Whole map').tap();

  await piece(page, 'fort-1').tap({ position: { x: 12, y: 22 } });
  await expect(page.locator('.orders')).toContainText('up to 90 of its men');
  await piece(page, 'settlement-2').tap();
  await expect(line(page, 'Arrives')).toContainText('90 regulars');
  await expect(line(page, 'Food')).toContainText('left on arriving');
  await expect(line(page, 'Crosses')).toBeVisible();
  await expect(page.locator('.route.selected')).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Men' }).selectOption('60');
  await page.getByRole('combobox', { name: 'Then' }).selectOption('return');
  await expectSound(page);
  await player.button('Give the order').tap();
  await expect(page.locator('.hint', { hasText: 'To give an order' })).toHaveCount(0);
  await expect(page.locator('[data-kind="regulars"]', { hasText: '60' })).toBeVisible();

  await piece(page, 'settlement-1').tap();
  await player.button('Evacuate…').tap();
  await expect(line(page, 'Effect')).toContainText('half a settlement lost');
  await player.button('Send it').tap();
  await page.getByRole('tab', { name: 'Inspector' }).tap();
  await expect(player.fact('On the road')).toContainText('to get the people away');
  await player.button('Countermand').tap();
  await expect(player.fact('On the road')).toContainText('set aside your last orders');

  await page.getByRole('tab', { name: 'Forces' }).tap();
  await expectSound(page);
  await page.locator('.tribes button').first().tap();
  await expect(player.fact('Grievance')).toContainText('settlers press on its land');
  await player.button('Send an envoy…').tap();
  await player.button('One more').tap();
  await expect(page.locator('.draft')).toContainText('+10 gifts');
  await expectSound(page);
  await player.button('Send it').tap();
  await expect(player.tray).toContainText('Three gifts in store');

  await player.expectSaved();
  await page.reload();
  await expect(player.tray).toContainText('Three gifts in store');
  const read = await sleepThrough(page);
  expect(read.join('\n')).toMatch(/(besieged|assaults).*\dd old/);
  await expect(page.getByRole('region', { name: 'The verdict on you' })).toContainText(
    /Promoted|Kept in command|Recalled/,
  );
  await page.getByText('What you believed, and what was so').tap();
  await expect(
    page.locator('.hindsight td').filter({ hasText: 'grievance' }).first(),
  ).toBeVisible();
  await expectSound(page);
});

test('a nation raids and sends the belt against a cunning enemy, whose plans it reads at the end', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.choose('New campaign');
  await page.getByLabel('Seed').fill('3');
  for (const [label, figure] of Object.entries(PLAN))
    await page.getByLabel(label, { exact: true }).fill(figure);
  await page.getByRole('radio', { name: /A nation/ }).check();
  await page.getByLabel('The enemy').selectOption('cunning');
  await player.button('Start').tap();
  await player.expectAsked('morning');

  await page
    .getByRole('list', { name: 'Dispatches' })
    .getByRole('button', { name: /ready to go out/ })
    .tap();
  await player.button('Send men…').tap();
  await page.getByRole('combobox', { name: 'Target' }).selectOption('settlement-1');
  await player.button('OK').tap();
  const patient = await line(page, 'Odds').innerText();
  await player.button('Assault at once').tap();
  await expect(line(page, 'Odds')).not.toHaveText(patient);
  await player.button('Give the order').tap();

  await page.getByRole('tab', { name: 'Forces' }).tap();
  await page.locator('.tribes button').last().tap();
  await player.button('Send the war belt…').tap();
  await player.button('Send it').tap();
  const read = await sleepThrough(page);
  expect(read.join('\n')).toMatch(/war belt/);

  await expect(page.getByRole('region', { name: 'The verdict on you' })).toContainText(
    /Honoured|Still heard|Set aside/,
  );
  await page.getByText('The enemy’s plans').tap();
  await expect(page.locator('.hindsight li').first()).toContainText(/Day 1: rolled \d+.*Wait/);
  await expectSound(page);
});

test('a place’s flag, bars and ring leave room for the names above and below', async ({
  page,
  player,
}) => {
  await player.start();
  await player.import(frozen('commander'));
  const drawn = await page.locator('.piece.place svg').evaluateAll((symbols) =>
    symbols.map((symbol) => {
      const { y, height } = symbol.getBBox();
      return { kind: symbol.closest('.piece').dataset.kind, top: y, bottom: y + height };
    }),
  );
  // Of 40. A tribe's name is painted close above its village.
  expect(Math.min(...drawn.filter(({ kind }) => kind === 'village').map(({ top }) => top))).toBe(
    6.5,
  );
  expect(Math.max(...drawn.map(({ bottom }) => bottom))).toBeCloseTo(37.8);
});
