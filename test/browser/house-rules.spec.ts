import { expect, test } from './fixtures';

test('he changes a table and a figure, mends a table of his own, and plays by them', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.rollUntil('siege');
  await player.choose('House rules');
  await page.getByLabel('Row 2 to').fill('3');
  await expect(page.getByRole('alert')).toContainText('Two rows cover 3');
  await expect(player.button('Keep the changes')).toBeDisabled();
  await player.button('Remove row 3').click();
  await expect(page.getByLabel('Row 2 chance')).toHaveText('66.7%');
  await page.getByLabel('Row 2 words').fill('A long wait');
  await page.getByLabel('Row 2 outcome').selectOption('six-days');
  await page.getByRole('tab', { name: 'Options' }).click();
  await page.getByLabel(/winter ends/).fill('４０');
  const fraction = page.locator('.figures [inputmode="decimal"]').first();
  await fraction.fill('1,250');
  await expect(page.getByRole('alert')).toContainText('“1,250” is ambiguous');
  await expect(player.button('Keep the changes')).toBeDisabled();
  await fraction.clear();
  await fraction.pressSequentially('0,5');
  await expect(fraction).toHaveValue('0,5');
  await expect(fraction).toHaveAttribute('aria-valuenow', '0.5');

  await page.getByRole('tab', { name: 'Your tables' }).click();
  await page.getByLabel('Paste a table').fill('Weather\n2-7 Fair\n9-12 Rain');
  await player.button('Read it').click();
  await expect(page.getByRole('alert')).toContainText('nothing covers 8');
  await player.button('Mend it, and show me').click();
  await expect(page.getByLabel('Row 2 from')).toHaveValue('8');
  await page.getByLabel('Roll it as each day begins').check();
  await player.button('Keep the changes').click();

  await player.tray.getByRole('button', { name: /2–3\s*A long wait/ }).click();
  await player.rollUntil('own-1');
  await player.type('8');
  await expect(player.chronicle.filter({ hasText: 'Weather: “Rain”' })).toBeVisible();
  const { state, journal } = await player.export();
  const siege = journal.find(({ type }) => type === 'besieged');
  expect([siege.assaultOn - siege.turn, state.scenario.figures.winter]).toEqual([6, 40]);
});
