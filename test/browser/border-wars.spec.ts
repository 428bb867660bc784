import { expect, test } from './fixtures';

/** Types each throw in turn, once its question is asked. */
async function rolls(player, ...script) {
  for (const [question, roll] of script) {
    await player.expectAsked(question);
    await player.page.locator('#own-throw').fill(String(roll));
    await player.page.keyboard.press('Enter');
  }
}

async function endMoves(player, ...moves) {
  for (const move of moves) {
    await expect(player.day).toHaveText(`Move ${move}`);
    await player.expectAsked('council');
    await player.button('End the move').click();
  }
}

test('a defence is won by cutting the supply line, and the term is played out', async ({
  page,
  player,
}) => {
  await page.goto('?game=border-wars&seed=1&years=1');
  await player.expectAsked('warning');
  await player.setSpeed('Instant');
  await rolls(player, ['warning', 5], ['army-size', 7], ['fight', 1]);
  await expect(page.locator('.chronicle')).toContainText('of the garrison of Culvermere lay down');
  await player.button('Hold').click();
  await endMoves(player, 1);
  await expect(page.locator('.wars-siege')).toHaveText('Storm in 6');

  await page.getByRole('button', { name: 'Tessau’s 1st Army', exact: true }).click();
  await expect(player.fact('Orders')).toHaveText('Keeps up the siege.');
  await expect(player.fact('Cause')).toContainText('a roll of 7');
  await expect(player.fact('Supply')).toHaveText('Through Culvermere.');

  await player.button('Split…').click();
  await player.button('Detach').click();
  await player.button('Merge 2nd').click();
  await player.button('March…').click();
  await page.getByRole('combobox', { name: 'Target' }).selectOption({ label: 'Culvermere' });
  await player.button('OK').click();
  await endMoves(player, 2);
  await player.button('Fight it on the table').click();
  await page.getByLabel('Victory for Elmarch').check();
  await player.button('Record the result').click();
  await expect(page.locator('.wars-count')).toHaveText('2 of 4');

  await player.expectSaved();
  await page.reload();
  await endMoves(player, 3, 4, 5);
  await expect(player.tray).toContainText('Elmarch is at peace');
  await expect(page.locator('.chronicle')).toContainText('has lost its supply line');

  await player.rollAllByThemselves();
  await player.button('Leave everything to the tables').click();
  await player.button('Go on').click();
  await expect(page.getByRole('dialog')).toContainText('Elmarch still stands after one year');
  await player.button('The diary').click();
  await expect(page.getByRole('dialog')).toContainText('Towns held by move');
});

test('an invasion is led to the enemy’s surrender', async ({ page, player }) => {
  await page.goto('?game=border-wars&seed=1&start=peace');
  await player.expectAsked('council');
  await player.setSpeed('Instant');
  await player.button('1st Army').click();
  await page.getByText('Edit', { exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Guard</b>');
  await player.button('Set the name').click();
  await page.getByLabel('Strength', { exact: true }).fill('90000');
  await player.button('Set the strength').click();
  await player.button('Declare war on Tessau').click();
  await player.button('Declare, and lead it').click();
  await player.button('March…').first().click();
  await page.getByRole('combobox', { name: 'Target' }).selectOption({ label: 'Lerchbach' });
  await player.button('OK').click();

  // He wins every battle; the defenders' own tables are left to the dice.
  const asked = new Set();
  while (!(await player.tray.innerText()).includes('is at peace')) {
    const question = await player.nextQuestion();
    asked.add(question);
    if (question === 'fight')
      await player.tray.getByRole('button', { name: /Elmarch wins/ }).click();
    else await page.locator('.tray-actions .primary').click();
    await player.nextQuestion();
  }
  expect([...asked]).toEqual(
    expect.arrayContaining(['readiness', 'counter-attack-2', 'counter-attack-plan']),
  );
  await page.getByRole('tab', { name: 'Chronicle' }).click();
  await expect(page.locator('.chronicle')).toContainText('Your <b>Guard</b> lays siege');
  await expect(page.locator('.chronicle')).toContainText('Tessau surrenders to Elmarch');
  await expect(page.locator('.tracks')).toContainText('5 countries');
});
