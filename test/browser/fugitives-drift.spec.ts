import { expect, test } from './fixtures';

test('a man is chosen, steered and played to the end', async ({ page, player }) => {
  await page.goto('?game=fugitives-drift&seed=1');
  await player.expectAsked('orders');
  await player.setSpeed('Instant');
  await player.button('Games').click();
  await page.getByLabel('Seed').fill('2');
  await page.getByLabel('Lieutenant Melvill').and(page.getByRole('checkbox')).uncheck();
  await page.getByRole('checkbox', { name: 'Major Smith' }).check();
  await player.button('Start').click();
  await expect(player.tray).toContainText('Your move: Smith');

  const smith = page.locator('[data-piece="smith"]');
  const inches = async () => Number(await smith.getAttribute('data-x'));
  const start = await inches();
  await smith.click();
  await expect(player.fact('Mount')).toHaveText('Black Eagle. Moves 2d6+2.');
  await expect(player.fact('Wounds')).toContainText('left arm');
  for (const ability of ['Move/surrender', 'Riding']) {
    await page.getByLabel(ability, { exact: true }).fill('100');
    await page.keyboard.press('Enter');
  }

  // Far past his allowance, which holds him to the ring.
  const thrown = Number(/thrown (\d+)″/.exec(await player.tray.innerText())![1]);
  await smith.hover();
  const { y, height } = (await smith.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(540, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(player.fact('Intent')).toHaveText('Going where you have sent him.');
  // No warrior is near enough to be shot at.
  await expect(player.button('Fire')).toHaveCount(0);
  await player.button('Give up his mount').click();

  await expect(player.tray).toContainText('bravery roll (100%)');
  await player.button('Move').click();
  await player.expectAsked('bravery');
  await player.rollUntil('orders');
  await expect(player.day).toHaveText('Turn 2');
  expect(await inches()).toBeCloseTo(start + thrown, 0);

  await player.expectSaved();
  await page.reload();
  await expect(player.tray).toContainText('Your move: Smith');
  await player.rollAllByThemselves();
  await page.getByRole('tab', { name: 'Forces' }).click();
  await page.getByLabel('Steer Major Smith').uncheck();
  await player.button('Go on').click();

  const roll = page.getByRole('group', { name: 'What became of each' });
  await expect(roll.getByRole('listitem')).toHaveCount(27, { timeout: 90_000 });
  await expect(page.getByRole('dialog')).toContainText('the dice’s, not history’s');
  await expect(page.getByRole('dialog')).toContainText(/\d+ of 27 reach Natal/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the steered man and his arrow keep clear of the map’s buttons', async ({
    page,
    player,
  }) => {
    await page.goto('?game=fugitives-drift&seed=3');
    await player.setSpeed('Instant');
    await player.rollAllByThemselves();
    await expect(player.tray.getByRole('img', { name: 'The whole trail' })).toBeInViewport();
    const buttons = (await page.locator('.map-buttons').boundingBox())!;
    const shown = page.locator('[data-piece="melvill"], .arrowhead');
    const places = () => shown.evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    for (const turn of [2, 3, 4]) {
      await player.button('Move').click();
      await expect(player.day).toHaveText(`Turn ${turn}`);
      await player.expectAsked('orders');
      await expect
        .poll(async () => (await places()).map(({ left, right }) => left > 0 && right < buttons.x))
        .toEqual([true, true]);
    }

    await page.goto('?game=fugitives-drift&seed=3&steer=melvill,coghill');
    await expect(page.locator('.arrowhead')).toHaveCount(2);
    await player.button('Stand still').click();
    await expect(page.locator('.arrowhead')).toHaveCount(0);
  });
});
