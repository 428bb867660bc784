import { expect, frozen, test } from './fixtures';

test('a forecast in the fog starts from the player’s map, can be cancelled, and shows who wins', async ({
  page,
  player,
}) => {
  await player.start('3');
  const seated = frozen('seated');
  // A short season is quickly forecast.
  seated.state.scenario.figures.winter = seated.state.turn + 3;
  await player.import(seated);
  await player.choose('Forecast');
  await player.button('From today').click();
  await expect(page.getByRole('dialog')).toContainText('It knows nothing that you do not');
  await player.button('Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);
  const figures = page.getByRole('region', { name: 'Forecast:' });
  await expect(figures).toHaveCount(0);

  await player.button('The scenario, from its start').click();
  await expect(figures).toContainText(
    /Victory for the Nations \d+% ± \d.*Victory for the Crown \d+% ± \d/,
    { timeout: 90_000 },
  );
  const shares = await figures.locator('ul strong').allInnerTexts();
  expect(Math.abs(shares.reduce((sum, share) => sum + parseInt(share), 0) - 100)).toBeLessThan(2);
  await expect(figures.locator('.falls b')).toHaveCount(20);
});
