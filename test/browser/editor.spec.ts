import { readFileSync } from 'node:fs';
import { expect, frozen, test } from './fixtures';
import { axeFindings } from './inspection';

/** A JPEG that lies on its side, 400 x 600, with the EXIF note by which a phone stands it up. */
async function photograph(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 600 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#d8e0c0';
    pen.fillRect(0, 0, 400, 600);
    pen.fillStyle = '#7fa8c9';
    pen.fillRect(0, 0, 100, 150);
    return canvas.toDataURL('image/jpeg');
  });
  const plain = Buffer.from(address.split(',')[1], 'base64');
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(exif, 'hex'), plain.subarray(2)]);
}

async function usePhotograph(player) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.button('Use a picture of your own map…').click(),
  ]);
  const buffer = await photograph(player.page);
  await chooser.setFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await expect(player.page.locator('[data-fitting]')).toBeVisible();
}

test('builds a scenario on a picture, and plays it to the end in an empty library', async ({
  page,
  player,
  stranger: other,
}) => {
  await player.start();
  await player.choose('Scenario editor');
  await page.getByLabel('New width').fill('12');
  await player.button('Blank map').click();
  await expect(page.getByText('There is no fort.')).toBeVisible();
  await usePhotograph(player);
  await expect(page.getByLabel('Squares down')).toHaveValue('8');
  expect(await axeFindings(page)).toEqual([]);
  const sheet = await page.locator('[data-fitting]').boundingBox();
  await page.getByTitle('Middle of the grid').hover();
  await page.mouse.down();
  await page.mouse.move(sheet.x + 0.6 * sheet.width, sheet.y + sheet.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByLabel('From left')).toHaveValue(/^(5[7-9]|6[0-2])\b/);

  const stroke = async (tool, ...squares) => {
    await player.button(tool).click();
    const box = await page.locator('[data-marks]').boundingBox();
    for (const [index, [x, y]] of squares.entries()) {
      await page.mouse.move(
        box.x + ((x + 0.5) * box.width) / 12,
        box.y + ((y + 0.5) * box.height) / 8,
      );
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await stroke('Village', [1, 1]);
  await stroke('Settlement', [5, 5]);
  await stroke('Fort', [8, 2]);
  await page.getByLabel('Name', { exact: true }).fill('Fort <b>');
  await stroke('Move', [8, 2], [9, 4]);
  await stroke('Road', [11, 4], [5, 5]);
  await stroke('Lake', [3, 0], [3, 7]);
  await expect(page.getByText('Village 1, at B2, is cut off from the entry road.')).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.reload();
  await player.choose('Scenario editor');
  const file = await player.download(() => player.button('Export').click());
  expect(file.scenario.places[2]).toMatchObject({ name: 'Fort <b>', square: 57 });
  expect(Object.keys(file.pictures)).toEqual([file.scenario.picture.id]);

  await other.start();
  await other.import(file);
  await other.rollAllByThemselves();
  await other.button('Run').click();
  await other.button('See the map').click();
  const save = await other.export();
  expect(save.state.result).not.toBeNull();
  expect(save.pictures).toEqual(file.pictures);
});

test('takes what is dropped and typed as it was meant, or says why not', async ({
  page,
  player,
}) => {
  const clear = readFileSync('test/fixtures/transparent.png');
  await page.emulateMedia({ colorScheme: 'dark' });
  await player.start();
  await player.drop(clear, 'map.png');
  await expect(page.getByRole('alert')).toContainText(/It is a picture.*scenario editor/);
  await player.button('Dismiss').click();

  await player.choose('Scenario editor');
  const miles = page.getByLabel('Miles to a square');
  await miles.waitFor();
  await player.drop(JSON.stringify(frozen('odd-map', 1)), 'old.json');
  await expect(page.getByText('The entry road, at F12, is not at the edge')).toBeVisible();
  await player.button('Entry road').click();
  await page.getByLabel('Or type the squares').fill('C3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('enter at the edge of the map');

  await miles.clear();
  await miles.pressSequentially('2,5');
  await miles.blur();
  await miles.clear();
  await miles.pressSequentially('1,250');
  await expect(page.getByRole('alert')).toContainText('Type 1250 or 1.25.');
  await miles.blur();
  await expect(miles).toHaveValue('2.5');

  await player.drop(clear, 'map.png');
  await expect(page.locator('.editor-map img')).toHaveCSS('background-color', 'rgb(230, 218, 180)');
  const { scenario } = await player.download(() => player.button('Export').click());
  expect(scenario).toMatchObject({ milesPerSquare: 2.5, entry: 225, picture: { square: 60 } });
});

test('a picture is kept for a draft, an open tab and a deleted campaign, and no longer', async ({
  page,
  player,
}) => {
  /** How many are stored once a newly opened page has had its turn to sweep. */
  const storedAfterOpening = async (tab) => {
    await tab.page.reload();
    await tab.nextQuestion();
    return () =>
      tab.page.evaluate(async () => {
        const { held } = await navigator.locks.query();
        if (held.some(({ name, mode }) => name.includes('picture') && mode === 'exclusive'))
          return 'sweeping';
        const result = (request) =>
          new Promise((settle) =>
            request.addEventListener('success', () => settle(request.result)),
          );
        const library = await result(indexedDB.open('warpath'));
        return result(library.transaction('pictures').objectStore('pictures').count());
      });
  };
  await player.start();
  await player.choose('Scenario editor');
  await usePhotograph(player);
  await player.button('Remove picture').click();
  const other = await player.inNewTab();
  await expect.poll(await storedAfterOpening(other)).toBe(1);
  await other.page.close();
  await player.button('Undo').click();
  await expect.poll(await storedAfterOpening(player)).toBe(1);

  await player.choose('Scenario editor');
  await page.getByLabel('Title', { exact: true }).fill('Pictured');
  await player.button('Play').click();
  await player.choose('Scenario editor');
  await player.button('Blank map').click();
  await player.button('Close').click();
  await player.choose('Library');
  await player.campaigns
    .filter({ hasText: 'Pictured' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(player.campaigns).toHaveCount(1);
  await expect.poll(await storedAfterOpening(player)).toBe(1);

  await player.choose('Library');
  await player.button('Erase').click();
  await page.getByRole('button', { name: /^Erase/ }).click();
  await expect(player.button('Bring back')).toHaveCount(0);
  await expect.poll(await storedAfterOpening(player)).toBe(0);
});
