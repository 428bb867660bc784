import { expect, test } from './fixtures';

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

/** Answers each question in turn: with a throw of his own, or with a button. */
async function plays(player, ...script) {
  for (const [question, answer] of script) {
    await player.expectAsked(question);
    if (typeof answer === 'string') await player.button(answer).click();
    else {
      await player.page.locator('#own-throw').fill(String(answer));
      await player.page.keyboard.press('Enter');
    }
  }
}

test('three months, with a scouting, a raid, a battle and a move on the chart', async ({
  page,
  player,
}) => {
  // Every die is the test's own.
  await page.addInitScript(() =>
    localStorage.setItem(
      'warpath.settings',
      JSON.stringify({ speed: 'instant', routineShown: ['1776'] }),
    ),
  );
  await page.goto('?game=1776&seed=1');
  const chores = page.getByRole('region', { name: 'On the board' });
  const done = ['british-move', 'British moves are done'];
  await expect(player.tray).toContainText('You need Avalon Hill’s board game');
  await plays(player, ['set-up', 'The board is set up'], ['whom-to-scout', 'No scouting'], done);
  await player.expectAsked('reach');
  await page.getByLabel('Boston to Newport').uncheck();
  await plays(player, ['reach', 'Report'], ['battle-raid', 1], ['raid', 6]);
  await expect(chores).toContainText('Remove 1 Tory militia from the British force at Boston.');
  await expect(chores).toContainText('Replace a British magazine at Boston with a supply unit.');
  await expect(player.tray).toContainText(
    'The South Central army, 5 SP, moves to the Allegheny Mountains',
  );
  await plays(player, ['chores', 'Done on the board']);

  await expect(player.day).toHaveText('May 1776');
  await expect(player.tray).toContainText('2 in 6 to find the New England army');
  await plays(
    player,
    ['whom-to-scout', 'Scout New England 15'],
    ['scouting', 2],
    ['found-new-england-15', 4],
  );
  await expect(chores).toContainText('1 artillery, entrenched, within one hex of Boston.');
  await player.expectSaved();
  await page.reload();
  await expect(chores).toContainText('Place 17 Continentals');
  await player.tray
    .getByRole('group', { name: 'The British force at Boston' })
    .getByRole('combobox')
    .selectOption({ label: 'The New England army' });
  await expect(player.tray).toContainText('has an aggression number of 3');
  await plays(player, ['battle-evade', 1]);
  await expect(
    player.tray.getByRole('group', { name: /force (at|near) Boston/ }),
    'The ships stay in port',
  ).toHaveCount(2);
  await expect(player.tray.getByText('facing the British near Boston, fights')).toBeInViewport();
  await plays(
    player,
    done,
    ['british-attack', 'Attack'],
    ['british-card', 'Enfilade left'],
    ['tactics-even', 6],
  );
  await expect(player.tray).toContainText('Your Enfilade left against their Withdraw');
  await expect(player.tray).toContainText('The Americans defend, with 23 SP against your 18');
  await expect(page.getByLabel('The British leave the hex')).toBeInViewport();
  await page.getByRole('spinbutton', { name: 'Continentals' }).fill('18');
  await player.button('Report').click();
  await expect(page.locator('.notice')).toContainText('from 0 to 17');
  await expect(player.tray.getByRole('alert')).toContainText('from 0 to 17');
  await page.getByRole('spinbutton', { name: 'Continentals' }).fill('2');
  await plays(player, ['losses', 'Report'], ['battle-raid', 6]);
  await expect(chores).toContainText('Take 15 Continentals');
  await expect(page.locator('.notice')).toHaveCount(0);
  await plays(player, ['chores', 'Done on the board']);

  await expect(player.day).toHaveText('June 1776');
  await player.expectAsked('british-move');
  await player.button('The New England army').click();
  await expect(player.fact('Next test')).toHaveText('A battle/raid check against Boston.');
  await player.button('Edit…').click();
  await page.getByRole('spinbutton', { name: 'Forts' }).fill('1');
  await player.button('Save').click();
  await expect(page.locator('.notice')).toContainText('not on the chart');
  await page.keyboard.press('Escape');
  await player.button('Discard').click();
  await page.getByRole('tab', { name: 'Dice' }).click();
  await plays(player, done, ['battle-raid', 6]);
  await expect(player.day).toHaveText('July 1776');
});

test('a single check is made with no campaign', async ({ page, player }) => {
  await player.start();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('menuitem', { name: /New campaign|Games/ }).click();
  await page.getByRole('radio', { name: /^1776/ }).check();
  await page.getByText('Make a single check').click();
  await expect(page.getByRole('spinbutton', { name: 'Magazines' })).toBeInViewport();
  await page.getByLabel('Winter').check();
  await expect(page.locator('.rebel-verdict')).toContainText(
    'number 1 (3 for the odds, −2 winter)',
  );
  await page.getByRole('dialog').getByLabel('Your own throw').fill('2');
  await player.button('Use my throw').click();
  await expect(page.locator('.rebel-verdict')).toContainText('The army declines battle.');
});
