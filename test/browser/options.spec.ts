import { expect, test } from './fixtures';

const KEY = 'warpath.option-lists';

async function openOptions(player) {
  await player.choose('Play the options');
  return player.page.getByRole('dialog');
}

test('brings weights to exactly 100, and rolls', async ({ page, player }) => {
  await player.start('3');
  const dialog = await openOptions(player);
  await player.button('Add an option').click();
  await page.keyboard.type('<b>Parley</b>');
  const shares = dialog.locator('.option-share');
  await expect(shares).toHaveText(['34% 1–34', '33% 35–67', '33% 68–100']);

  await dialog.getByLabel('Weight of option 1').fill('lots');
  await expect(dialog.getByRole('alert')).toContainText('A weight takes a number');
  await dialog.getByLabel('Weight of option 1').fill('1,500');
  await expect(dialog.getByRole('alert')).toContainText(/ambiguous.*Type 1500 or 1\.5\./);
  await dialog.getByLabel('Weight of option 1').fill('3');
  await player.button('Remove option 2').click();
  await expect(shares).toHaveText(['75% 1–75', '25% 76–100']);

  await dialog.getByRole('button', { name: 'Roll d100' }).click();
  await expect(dialog.getByRole('img', { name: /d100 showing/ })).toBeVisible();
  await expect(dialog.getByRole('listitem').last()).toContainText('<b>Parley</b>');
});

test('a typed throw carries out the order, and reaches the chronicle', async ({ player }) => {
  await player.start('3');
  const [column] = (await player.export()).state.forces;
  const dialog = await openOptions(player);
  await player.button('A relief column hears of a raid').click();
  await dialog.getByLabel('The force').selectOption(column.id);
  await dialog.getByLabel('The place').selectOption({ index: 1 });

  const thrown = dialog.getByLabel('Your own throw');
  await thrown.fill('101');
  await thrown.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('cannot show “101”');
  await thrown.fill('80');
  await player.button('Use my throw').click();
  await expect(dialog.locator('[aria-current="true"]')).toContainText('71–90Attack the nearest');
  await player.button('See the map').click();

  await expect(player.chronicle.filter({ hasText: 'A relief column hears' })).toHaveCount(1);
  const { order } = (await player.export()).state.forces.find(({ id }) => id === column.id);
  expect(order.cause).toMatchObject({ reason: 'options', roll: { roll: 80 } });
});

test('keeps a list across a reload, beside a damaged one, and says when it cannot', async ({
  page,
  player,
}) => {
  await player.start('3');
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"lists":[{"a":1}]}'), KEY);
  const dialog = await openOptions(player);
  await dialog.getByLabel('Title').fill('At the ford');
  await dialog.getByLabel('Option 1', { exact: true }).fill('Wade');
  await dialog.getByLabel('Weight of option 1').fill('4');
  await player.button('Keep this list').click();

  await page.reload();
  await openOptions(player);
  await player.button('At the ford').click();
  await expect(dialog.getByLabel('Option 1', { exact: true })).toHaveValue('Wade');
  await expect(dialog.locator('.option-share').first()).toHaveText('80% 1–80');
  await player.button('Forget “At the ford”').click();
  await expect(player.button('At the ford')).toHaveCount(0);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await dialog.getByLabel('Title').fill('At the ford');
  await player.button('Keep this list').click();
  await expect(dialog.getByRole('status')).toContainText('The list was not kept');
});
