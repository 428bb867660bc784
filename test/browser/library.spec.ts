import { expect, frozen, test } from './fixtures';

const press = (card, name) => card.getByRole('button', { name, exact: true }).click();

test('opens, renames, duplicates, exports, deletes and brings back', async ({ page, player }) => {
  await player.start('3');
  await player.rollUntil('message');
  const first = await player.position();
  await player.choose('New campaign');
  await page.getByLabel('Seed').fill('second');
  await player.button('Start').click();
  await player.expectAsked('rising');

  await player.button('Library').click();
  await expect(player.campaigns).toHaveText([
    /Day 1 .*Seed second/,
    new RegExp(`Day ${first.state.turn} .*Last played.*Seed 3`),
  ]);
  await player.seePaint();
  await expect(player.campaigns.locator('img')).toHaveCount(2);
  await press(player.campaigns.last(), 'Rename');
  await player.type('Autumn war');
  const named = (name) =>
    player.campaigns.filter({ has: page.getByRole('heading', { name, exact: true }) });
  await press(named('Autumn war'), 'Duplicate');
  expect(await player.download(() => press(named('Autumn war (copy)'), 'Export'))).toMatchObject(
    first,
  );

  await press(named('Autumn war'), 'Delete');
  await expect(player.campaigns).toHaveCount(2);
  await page.reload();
  await player.button('Library').click();
  await player.button('Bring back').click();
  await press(named('Autumn war'), 'Open');
  await player.expectAsked('message');
  expect(await player.position()).toEqual(first);

  // Deleting the campaign on the table opens another, and erasing asks twice.
  await player.import({ ...frozen('fight'), name: 'Doomed' });
  await player.button('Library').click();
  await press(named('Doomed'), 'Delete');
  await expect(player.campaigns.filter({ hasText: 'Open now' })).toHaveText([/Seed 3/]);
  await player.button('Erase').dblclick();
  await player.button('Erase for good?').click();
  await expect(page.getByText('Doomed')).toHaveCount(0);
});

test('backs up all to one file, and restores it in another browser', async ({
  stranger: other,
  player,
}) => {
  await player.start('3');
  await player.import({ ...frozen('undone'), name: 'Undone' });
  const original = await player.export();
  await player.button('Library').click();
  const backup = await player.download(() => player.button('Back up all').click());
  backup.campaigns.push({ format: 'warpath', version: 1, game: 'warpath' });

  await other.start('own');
  await other.offer(backup);
  await expect(other.page.getByText('Restored two campaigns')).toBeVisible();
  await expect(
    other.page.getByText(/^Campaign 3 of the backup was not restored.* At state/),
  ).toBeVisible();
  while (await other.button('Dismiss').count()) await other.button('Dismiss').first().click();
  await other.button('Library').click();
  await expect(other.campaigns).toHaveCount(3);
  await press(other.campaigns.filter({ hasText: 'Undone' }), 'Open');
  await other.expectAsked(original.waiting);
  expect(await other.export()).toEqual(original);
});

test('undo and redo work across reloads, and the same roll gives the same dice', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.roll(1);
  const before = await player.position();
  await player.roll(2);
  const after = await player.position();
  const reload = async () => {
    await player.expectSaved();
    await page.reload();
    await player.nextQuestion();
  };

  await reload();
  await player.button('Undo').click();
  await page.keyboard.press('Control+z');
  expect(await player.position()).toEqual(before);
  await expect(player.chronicle).toHaveCount(0);
  await reload();
  await player.button('Redo').click();
  await player.button('Redo').click();
  expect(await player.position()).toEqual(after);

  await player.button('Undo').click();
  await player.button('Undo').click();
  await player.roll(1);
  await expect(player.button('Redo')).toBeDisabled();
  await reload();
  const { cards } = (await player.answers())[1];
  expect(after.journal).toContainEqual(expect.objectContaining({ cards }));
  await player.button('Undo').click();
  await player.choose('Take fresh dice');
  await player.roll(1);
  expect((await player.answers())[1].cards).not.toEqual(cards);
});

test('the timeline scrubs, replays and branches, and leaves the campaign as it was', async ({
  page,
  player,
}) => {
  const { journal, state } = frozen('finished');
  const ruins = page.locator('.place-name.faded');
  const lost = journal.filter(({ type }) => type === 'place-lost');
  await player.start('own');
  await player.import({ ...frozen('finished'), name: 'Trunk' });
  await player.seePaint();
  await player.button('Timeline').click();
  await page.getByRole('slider').fill('12');
  await expect(player.day).toHaveText('Day 12');
  await expect(ruins).toHaveCount(lost.filter(({ turn }) => turn < 12).length);
  await page.getByRole('slider').fill(String(state.turn - 1));
  await player.button('Replay').click();
  await expect(page.locator('.timeline output')).toHaveText('Now');
  await expect(ruins).toHaveCount(lost.length);

  await page.getByRole('slider').fill('12');
  await player.button('Branch, same dice').click();
  await expect(page.locator('.campaign-name')).toHaveText('Trunk (from day 12)');
  const same = await player.export();
  expect(same.journal).toEqual(journal.slice(0, journal.findIndex(({ turn }) => turn === 12) + 1));
  await player.button('Timeline').click();
  await player.button('Branch, fresh dice').click();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await expect(page.locator('.campaign-name')).toHaveText('Trunk (from day 12, 2nd branch)');
  const fresh = await player.export();
  expect(fresh.state).toEqual({ ...same.state, dice: expect.not.arrayContaining(same.state.dice) });

  await player.button('Library').click();
  const trunk = player.campaigns
    .filter({ hasText: 'Victory' })
    .or(player.campaigns.filter({ hasText: 'drawn' }));
  expect(await player.download(() => press(trunk, 'Export'))).toMatchObject({ journal, state });
});

test('the timeline steps back from a quiet morning by keyboard, and closes as it opens', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.roll(2);
  await player.rollUntil('rising');
  const today = Number((await player.day.innerText()).slice(4));
  await player.button('Timeline').click();
  for (let press = 0; press < 3; press++) await page.getByRole('slider').press('ArrowLeft');
  await expect(player.day).toHaveText(`Day ${today - 2}`);
  await player.button('Timeline').click();
  await player.expectAsked('rising');
  await player.button('Timeline').click();
  await page.keyboard.press('Escape');
  await player.expectAsked('rising');
});

test('a link goes back to the campaign that it began', async ({ page, player }) => {
  await player.start('3');
  await player.rollUntil('siege');
  await player.expectSaved();
  await page.goto('?seed=other');
  await player.expectSaved();
  await page.goto('?seed=3');
  await player.expectAsked('siege');
  await player.button('Start it afresh').click();
  await player.expectAsked('rising');
  await player.button('Library').click();
  await expect(player.campaigns).toHaveCount(3);
});
