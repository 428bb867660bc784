import { expect, frozen, test } from './fixtures';

const heard = (page) => page.getByRole('log', { name: 'Announcements' });
const red = (page) => page.locator('.tray-actions .primary');

async function open(player, query, question, settings = {}) {
  await player.page.addInitScript(
    (stored) => (localStorage['warpath.settings'] ??= stored),
    JSON.stringify({ speed: 'instant', ...settings }),
  );
  await player.page.goto(query);
  await player.expectAsked(question);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, control) {
  await control.waitFor();
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await press(page, 'Tab');
  }
  throw new Error(`Tab does not come to ${String(control)}.`);
}

test('Warpath is played by keys, and each question and result is heard', async ({
  page,
  player,
}) => {
  await open(player, '?seed=3', 'rising');
  await expect(heard(page)).toContainText(/Who takes the warpath\?.*Deal the cards\./);
  await press(page, 'd', 'Tab', 'Enter');
  await player.expectAsked('target');
  await expect(red(page)).toBeFocused();
  await press(page, 'Space');
  await player.expectAsked('siege');
  await expect(heard(page)).toContainText(/drew the \w+ of \w+\..*take the warpath.*Roll d4\./);
  await player.type('2');
  await expect(heard(page)).toContainText(/Rolled 2: Assault in two days\..*invests/);
  await expect(red(page)).toBeFocused();

  await press(page, 'c', 'ArrowUp', 'Enter');
  await expect(page.locator('.chronicle .rolls')).toContainText('The siege, rolled 2');
  await press(page, 'f');
  await page.locator('.roster').waitFor();
  await press(page, 'Tab', 'Enter');
  await expect(player.fact('Orders')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Inspector' })).toBeFocused();
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys for Warpath' })).toContainText('From a seat');
  await press(page, 'Escape');
  await expect(page.getByRole('tabpanel', { name: 'Inspector' })).toBeFocused();
  await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(heard(page)).toContainText(/Undone\..*Roll d4\.$/);
});

test('a campaign that plays itself is told in brief', async ({ page, player }) => {
  await open(player, '?seed=3', 'rising');
  await player.rollAllByThemselves();
  await heard(page).evaluate((log) => {
    window.said = [];
    new MutationObserver((changes) =>
      said.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((one) => one.textContent)),
      ),
    ).observe(log, { childList: true });
  });
  await press(page, 'p');
  await player.button('See the map').waitFor({ timeout: 90_000 });
  const said = await page.evaluate(() => window.said);
  expect(said.at(-1)).toMatch(/^The chronicle has \w+ more lines\./);
  expect(said.length).toBeLessThan((await player.chronicle.count()) / 4);
});

test('the ambush’s orders keep their places, and the party is marched by arrows', async ({
  page,
  player,
}) => {
  await open(player, '?game=ambush&seed=3&rangers=12', 'orders');
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(heard(page)).toContainText('In inches: 2 east, 1 north.');
  await press(page, 'Enter');
  await expect(player.chronicle.first()).toContainText('The order to the rangers');

  await player.import(frozen('ambush'));
  while ((await red(page).innerText()) !== 'Halt and fire') await player.roll();
  const orders = page.getByRole('list', { name: 'Orders' }).getByRole('button');
  await expect(orders).toHaveText([/^Advance/, /^Halt and fire/, /^Take cover/, /^Close in/]);
  await press(page, 'd', 'Tab', 'Enter');
  await expect(heard(page)).toContainText('The order to the rangers: advance.');
  await expect(page.locator('.side button:focus')).toBeVisible();
});

test('beside real figures the focus stays at the foot', async ({ page, player }) => {
  await page.goto('?game=ambush&seed=3&way=figures');
  await player.button('Finish').waitFor();
  await press(page, 'g', 'Enter');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('in small cover');
  await expect(page.locator('.foot button:focus')).toBeVisible();
  await expect(heard(page)).toContainText(/piece 1/i);
});

test('a fugitive is steered by arrows', async ({ page, player }) => {
  await open(player, '?game=fugitives-drift&seed=1', 'orders');
  await expect(heard(page)).toContainText('Melvill has thrown');
  const inches = async () =>
    Number(await page.locator('[data-piece="melvill"]').getAttribute('data-x'));
  const start = await inches();
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter', 'Space');
  await expect.poll(inches).toBeCloseTo(start + 2, 1);

  // The pursuit soon comes near enough for a shot.
  while (!(await player.button('Fire').isVisible())) await player.roll();
  await press(page, 'd');
  await tabTo(page, player.button('Fire'));
  await press(page, 'Enter');
  await expect(heard(page)).toContainText('This takes a bravery roll');
});

test('an army is marched from a list, and the focus comes back to it', async ({ page, player }) => {
  await open(player, '?game=border-wars&seed=1&start=peace', 'council');
  await press(page, 'd');
  await tabTo(page, player.button('March…'));
  await press(page, 'Enter', 'ArrowDown', 'ArrowDown');
  await expect(page.locator('.ring.sought')).toBeVisible();
  await press(page, 'Enter');
  await expect(player.button('By the tables')).toBeVisible();
  await expect(player.button('March…')).toBeFocused();
});

test('1776 takes its answers and reports by keys', async ({ page, player }) => {
  await open(player, '?game=1776&seed=1', 'set-up');
  await press(page, 'g');
  while ((await player.nextQuestion()) !== 'reach') await press(page, 'Enter');
  const tick = player.tray.getByRole('checkbox').first();
  const wasTicked = await tick.isChecked();
  await press(page, 'd', 'Tab', 'Space');
  await expect(tick).toBeChecked({ checked: !wasTicked });
  await press(page, 'g', 'Enter');
  await expect(player.tray).not.toHaveAttribute('data-question', 'reach');
  await expect(red(page)).toBeFocused();
});

test('the theme follows the system until it is set, and the settings outlast a reload', async ({
  page,
  player,
}) => {
  const root = page.locator('html');
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(player, '?seed=3', 'rising');
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await player.choose('Settings');
  await page.getByLabel('Light').check();
  await page.getByRole('group', { name: 'Text' }).getByLabel('150%').check();
  await page.getByLabel('Single letters').uncheck();
  await page.reload();
  await player.expectAsked('rising');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await expect(root).toHaveCSS('font-size', '24px');
  // Larger text leaves no room for the tray and the chronicle at once.
  await expect(page.getByRole('tab', { name: 'Dice' })).toBeVisible();
  await press(page, 'g');
  await expect(red(page)).not.toBeFocused();
});
