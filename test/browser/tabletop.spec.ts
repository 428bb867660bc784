import { readFileSync } from 'node:fs';
import { expect, frozen, test } from './fixtures';

async function takeToTable(player) {
  await player.rollUntil('fight');
  await player.button('Fight it on the table').click();
  return player.page.getByRole('dialog');
}

async function lastFight(player) {
  await player.nextQuestion();
  return (await player.export()).journal.findLast(({ type }) => type === 'fight');
}

const SHEET = [
  'My French and Indian War figures',
  '',
  'Qty\tRegiment\tArmy\tGrade\tCO\tShelf',
  '24\t44th Foot\tBritish\tRegular\tMajor Gage\t2',
  '12\tRogers’ Rangers\tBritish\tElite\tRobert Rogers\t2',
  '16\tVirginia militia\tBritish\tGreen\t\t3',
  ...['Delaware', 'Shawnee', 'Mingo', 'Ottawa'].map(
    (people) => `10\t${people} <b>warriors</b>\tIndians\t\t\t1`,
  ),
  '92\tTotal',
].join('\n');

/** 2400 by 1200 as stored, with a note that it is to be turned upright, and where it was taken. */
async function snapshot(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'green' }).fillRect(0, 0, 1200, 1200);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const exif = Buffer.concat([
    Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex'),
    Buffer.from('GPS 40.44N 79.99W'),
  ]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: 'IMG_0001.jpg', mimeType: 'image/jpeg', buffer };
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('his own figures fight on his own table, and every record agrees', async ({
    page,
    player,
    stranger: other,
  }) => {
    await player.start('3');
    await player.choose('Your collection');
    await page.getByLabel('Paste rows').fill(SHEET);
    await player.button('Read it').click();
    await expect(page.getByLabel('Qty')).toHaveValue('figures');
    await expect(page.getByLabel('Shelf')).toHaveValue('');
    await expect(page.getByText('“92 Total”: a total.')).toBeVisible();
    await player.button('Add them').click();
    await player.button('Close').click();
    await player.choose('New campaign');
    await page.getByLabel('Seed').fill('3');
    await page.getByLabel('Raise it from my collection of seven units').check();
    await player.button('Start').click();

    const dialog = await takeToTable(player);
    await expect(dialog.locator('.muster.nations')).toContainText('<b>warriors</b>');
    await page.getByRole('tab', { name: 'Opponent' }).click();
    await player.button('Roll its secret plan').click();
    await player.button('Roll turn 1').click();
    await page.getByLabel('In range').check();
    await dialog.getByRole('button', { name: 'One more' }).first().click();
    await dialog.getByLabel('Your own throw').last().fill('60');
    await player.button('Use my throw').click();
    const orders = dialog.getByRole('region', { name: 'Its orders' });
    await expect(orders).toContainText(/Turn 2 of \d+.*Rolled 60/);
    const given = await orders.innerText();
    await player.expectSaved();

    await page.goto('');
    await player.button('Back to your table').click();
    await expect(orders).toHaveText(given, { useInnerText: true });
    await player.button('Take back turn 2').click();
    await expect(orders).toContainText('Turn 1 of');
    await player.button('The fight is over').click();
    const nations = dialog.getByRole('group', { name: 'The Nations' });
    await expect(nations.getByRole('spinbutton').first()).toHaveValue('1');
    await page.getByLabel('Victory for the Crown').check();
    await nations.getByRole('spinbutton').first().fill('2');
    await nations
      .getByRole('button', { name: /^Distinguished/ })
      .first()
      .click();
    await nations.getByRole('combobox').first().selectOption('taken');
    await page.getByLabel('Your account').fill('They came out of the corn.');
    const choosing = page.waitForEvent('filechooser');
    await player.button('Add photographs…').click();
    await (await choosing).setFiles(await snapshot(page));
    await expect(dialog.getByAltText('Photograph 1')).toHaveAttribute('height', '1400');
    await player.expectSaved();

    // The form is half filled, and is kept.
    await page.goto('');
    await player.button('Back to your table').click();
    await expect(page.getByLabel('Your account')).toHaveValue('They came out of the corn.');
    await player.button('Record the result').click();
    await player.nextQuestion();
    const { journal, state, pictures } = await player.export();
    const fight = journal.findLast(({ type }) => type === 'fight');
    const unit = fight.nations.units.find(({ isHonoured }) => isHonoured);
    expect(unit.lost).toBe(2 * state.tabletop.ratio);
    expect(state.absent).toMatchObject([{ fate: 'taken', name: fight.nations.leaders[0] }]);
    const [{ photo, width, height }] = fight.onTable.photos;
    expect([width, height, Object.keys(pictures)]).toEqual([700, 1400, [photo]]);
    expect(atob(pictures[photo].split(',')[1])).not.toMatch(/GPS|Exif/);

    await player.choose('Library');
    const saving = page.waitForEvent('download');
    await player.button('Back up all').click();
    const backup = readFileSync(await (await saving).path(), 'utf8');
    expect(backup.split(pictures[photo])).toHaveLength(2);

    await other.start('4');
    await other.offer(backup, 'backup.json');
    await expect(other.page.getByText(/Also restored: .*your collection/)).toBeVisible();
    await other.choose('Library');
    await other.campaigns
      .filter({ hasText: `Day ${state.turn}` })
      .getByRole('button', { name: /^Open/ })
      .click();
    await other.page.getByRole('tab', { name: 'Chronicle' }).click();
    const line = other.page.locator('[data-event="fight"]').last();
    await expect(line).toContainText(
      `It was fought on the table. Lost: ${unit.name}, ${unit.lost}`,
    );
    await expect(line).toContainText('They came out of the corn.');
    await expect(line.getByRole('img')).toHaveAttribute('src', pictures[photo]);
    await other.choose('Order of battle');
    await expect(
      other.page
        .getByRole('table', { name: ': units' })
        .getByRole('row', { name: 'war party' })
        .filter({ hasText: unit.name }),
    ).toContainText(`day ${fight.turn}, losing ${unit.lost}, with honour.`);
  });
});

test('refuses impossible losses, and takes a draw with nothing else entered', async ({
  page,
  player,
}) => {
  await player.start('3');
  const dialog = await takeToTable(player);
  await dialog.getByLabel('Men to a figure').fill('2');
  await expect(dialog).toContainText('2 men to a figure');
  await player.button('Go to the result').click();
  await player.button('Record the result').click();
  await expect(dialog.getByRole('alert')).toHaveText('Choose the winner, or a draw.');
  await page.getByLabel('A draw').check();
  const lost = dialog.getByRole('spinbutton').first();
  await lost.fill('9999');
  await lost.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('from 0 to 15, not “9999”');
  await lost.fill('');
  await lost.press('Enter');
  expect(await lastFight(player)).toMatchObject({ winner: null });
});

test('prints the briefing alone on two pages, and can go back to dice', async ({
  page,
  player,
}) => {
  await player.start('3');
  const dialog = await takeToTable(player);
  await player.seePaint();
  await expect(dialog.locator('.table-plan image')).toHaveAttribute('href', /^data:image/);
  const pagesOn = async (format) =>
    (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
  expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([2, 2]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printout')).toBeVisible();
  await expect(page.locator('button:visible')).toHaveCount(0);
  await page.emulateMedia({ media: null });
  await page.getByRole('tab', { name: 'Opponent' }).click();
  expect(await pagesOn('A4')).toBe(1);

  await page.getByRole('tab', { name: 'Result' }).click();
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
  await player.start();
  await player.import(frozen('seated-on-table'));
  await player.button('Back to your table').click();
  await player.button('Go to the result').click();
  await page.getByLabel('Victory for the Crown').check();
  await player.button('Record the result').click();
  await expect(page.getByText('The result is recorded.').first()).toBeVisible();
});
