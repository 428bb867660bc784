import { campaignWhere, textOf } from '../files/campaigns';
import { expect, test } from './fixtures';

async function takeToTable(player) {
  await player.start('3');
  await player.rollUntil('fight');
  await player.button('Fight it on the table').click();
  const dialog = player.page.getByRole('dialog');
  await expect(dialog.locator('.sketch image')).toHaveAttribute('href', /^data:image/);
  return dialog;
}

async function lastFight(player) {
  await player.nextQuestion();
  return (await player.export()).journal.findLast(({ type }) => type === 'fight');
}

test('a fight survives a reload between briefing and result', async ({ page, player }) => {
  const dialog = await takeToTable(player);
  await dialog.getByLabel('Men to a figure').fill('2');
  await expect(dialog).toContainText('2 men to a figure');
  const briefing = await dialog.getByRole('article').innerText();
  await player.expectSaved();

  await page.goto('');
  await player.button('Enter the result').click();
  await expect(dialog.getByRole('article')).toHaveText(briefing, { useInnerText: true });
  await dialog.getByLabel('Victory for the Crown').check();
  const nations = dialog.getByRole('group', { name: 'The Nations' });
  await nations.getByLabel('Men lost').fill('7');
  await nations
    .getByLabel(/ fell$/)
    .first()
    .check();
  await player.button('Record the result').click();

  expect(await lastFight(player)).toMatchObject({ winner: 'crown', nations: { losses: 7 } });
  expect((await player.export()).journal.map(({ type }) => type)).toContain('commander-fell');
});

test('refuses impossible losses, and takes a draw', async ({ player }) => {
  const dialog = await takeToTable(player);
  await player.button('Record the result').click();
  await expect(dialog.getByRole('alert')).toHaveText('Choose the winner, or a draw.');

  await dialog.getByLabel('A draw').check();
  const lost = dialog.getByLabel('Men lost').first();
  for (const [typed, cause] of [
    ['9999', 'cannot lose 9999'],
    ['-1', 'whole number'],
    ['a few', 'whole number'],
  ]) {
    await lost.fill(typed);
    await lost.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText(cause);
  }

  await lost.fill('');
  await lost.press('Enter');
  expect(await lastFight(player)).toMatchObject({ winner: null });
});

test('prints the briefing alone on one page, and can go back to dice', async ({ page, player }) => {
  await takeToTable(player);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printout')).toBeVisible();
  await expect(page.locator('button:visible')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await player.button('Use dice after all').click();
  await expect(player.button('Roll d100')).toBeVisible();
});

test('“always ask” stops automatic play at a fight', async ({ page, player }) => {
  await player.start('3');
  await player.choose('Tabletop fights');
  await page.getByLabel('Always ask').check();
  await player.button('Save').click();
  await player.rollAllByThemselves();
  await player.button('Run').click();
  await player.expectAsked('fight');
  await expect(player.button('Fight it on the table')).toBeVisible();
});

test('acknowledges the result of a fight that the seat cannot see', async ({ page, player }) => {
  const play = campaignWhere(({ question }) => question.id === 'fight');
  const tabletop = { ...play.state.tabletop, unseen: true };
  play.command({ type: 'tabletop', tabletop });
  play.command({ type: 'take-seat', nation: null, fog: true });
  await player.start();
  await player.import(textOf(play));
  await player.button('Fight it on the table').click();
  await page.getByLabel('Victory for the Crown').check();
  await player.button('Record the result').click();
  await expect(page.getByText('The result is recorded.').first()).toBeVisible();
});
