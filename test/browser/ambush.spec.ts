import { writeFileSync } from 'node:fs';
import { warpath } from '../cli/command';
import { expect, test } from './fixtures';

test.describe('beside real figures', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a phone tests each piece once, and remembers it', async ({ page, player }, info) => {
    const result = page.getByRole('region', { name: 'Result' });
    const pieces = page.getByRole('list', { name: 'Cover tested' }).getByRole('listitem');
    const name = page.getByLabel('Name of the piece');
    await page.addInitScript(() => (localStorage['warpath.settings'] ??= '{"speed":"instant"}'));
    await page.goto('?game=ambush&seed=3&way=figures');
    const { y, height } = await player.button('Small tree, bush, log').boundingBox();
    expect(y).toBeGreaterThan(600);
    expect(height).toBeGreaterThan(100);

    // Neither key may finish the game.
    await page.keyboard.press('Space');
    await page.keyboard.press('p');
    await page.getByLabel('I throw my own dice').check();
    await name.fill('<b>Mill</b>');
    await player.button('Large wall, building, rocks').tap();
    await player.button('7').tap();
    await expect(result).toContainText('7 figures');
    await page.getByRole('heading', { name: /^Surprise/ }).waitFor();
    await player.expectSaved();
    await page.reload();
    await player.button('4').tap();
    await player.button('A tenth').tap();
    await page.getByLabel('Your own throw').fill('05');
    await player.button('Use my throw').tap();
    await expect(result).toContainText(/<b>Mill<\/b>.*7 figures.*Two volleys.*Press on/);

    await name.fill('<b>mill</b>');
    await page.getByRole('button', { name: /^Tested already/ }).tap();
    await page.getByLabel('I throw my own dice').uncheck();
    await player.button('Small tree, bush, log').tap();
    await expect(pieces).toHaveCount(2);
    await pieces.last().getByRole('button').tap();
    await expect(result).toContainText(/<b>Mill<\/b>.*7 figures.*Two volleys.*Press on/);
    await player.button('Undo').tap();
    await expect(pieces).toHaveCount(1);

    await name.fill('Barn');
    await player.button('Rename the last').tap();
    await player.button('Keep the old name').tap();
    await expect(pieces).toContainText('Mill');
    await player.button('Rename the last').tap();
    await player.button('Rename').tap();
    await expect(pieces).toContainText('Barn');

    writeFileSync(info.outputPath('save.json'), JSON.stringify(await player.export()));
    expect(warpath('play', info.outputPath('save.json')).stdout).toContain('Play ends with');
    await player.button('Finish').tap();
    await expect(page.getByRole('dialog')).toContainText('one piece of cover tested');
  });
});

test('rangers are led by hand, and then go on alone to the end', async ({ page, player }) => {
  const scout = page.locator('[data-piece="man-1"]');
  const groups = page.locator('[data-kind="group"]');
  await page.goto('?game=ambush&seed=3&rangers=12');
  await player.expectAsked('orders');
  await player.setSpeed('Instant');
  await player.button('Got it').click();
  await expect(groups).toHaveCount(0);

  const start = await scout.getAttribute('data-y');
  const { x, y } = await scout.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 10, y - 20, { steps: 3 });
  await page.mouse.up();
  await expect(scout).not.toHaveAttribute('data-y', start);
  await expect(page.getByText('Or pick a spot to march to')).toBeVisible();
  await player.button('Undo').click();
  await expect(scout).toHaveAttribute('data-y', start);
  // He slides back, and a hover waits until he has come to rest.
  await scout.hover();

  await player.button('Ruler').click();
  const ends = [scout, page.locator('[data-piece="man-2"]')];
  for (const end of ends) {
    const box = await end.boundingBox();
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
  await expect(page.getByText('1.5 inches. Line of sight clear.')).toBeVisible();
  await player.button('Ruler').click();

  await page.getByRole('tab', { name: 'Forces' }).click();
  await page.getByLabel('Stop for every move and test').click();
  await page.getByRole('tab', { name: 'Chronicle' }).click();
  await page.mouse.click(x + 150, y + 20);
  await expect(player.chronicle.first()).toHaveText('The order to the rangers: advance.');
  await player.rollUntil('small-cover');
  await player.type('3');
  await player.rollUntil('surprise');
  await expect(groups.last()).toHaveAccessibleName(/3 strong/);
  const before = await player.position();
  await player.expectSaved();
  await page.reload();
  await player.expectAsked('surprise');
  expect(await player.position()).toEqual(before);

  await player.type('6');
  await player.rollUntil('orders');
  for (const height of [900, 660]) {
    await page.setViewportSize({ width: 960, height });
    await expect(page.locator('.chronicle li').last()).toBeInViewport();
  }
  await player.rollAllByThemselves();
  await page.getByLabel('Let the party lead itself').click();
  await expect(page.getByRole('dialog', { name: /^Victory for/ })).toBeVisible({ timeout: 60_000 });
});

test('men who have gone to ground are offered their targets', async ({ page, player }) => {
  await page.goto('?game=ambush&seed=3');
  await player.setSpeed('Instant');
  await player.roll(14);
  const targets = page.getByRole('list', { name: 'Targets' }).getByRole('button');
  await expect(targets).toHaveText([
    /old birch: none of 13/,
    /house: 4 of 13/,
    /tall ash: 1 of 13/,
  ]);
  await expect(targets.first()).toBeDisabled();
  await targets.nth(1).click();
  await expect(player.day).toHaveText('Move 17 of 22');
  await expect(page.locator('[data-kind="group"]', { hasText: 'marked' })).toHaveAccessibleName(
    /from the house/,
  );
});
