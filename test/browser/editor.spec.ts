import { expect, test } from './fixtures';
import { Player } from './player';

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

test('builds a scenario on a picture, and plays it to the end in an empty library', async ({
  page,
  player,
  browser,
  baseURL,
}) => {
  await player.start();
  await player.choose('Scenario editor');
  await page.getByLabel('New width').fill('12');
  await player.button('Blank map').click();
  await expect(page.getByText('There is no fort.')).toBeVisible();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.button('Use a picture of your own map…').click(),
  ]);
  await chooser.setFiles({
    name: 'map.png',
    mimeType: 'image/png',
    buffer: await photograph(page),
  });
  await expect(page.getByLabel('Squares down')).toHaveValue('8');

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

  const context = await browser.newContext({ baseURL });
  const other = new Player(await context.newPage());
  await other.start();
  await other.import(file);
  await other.rollAllByThemselves();
  await other.button('Run').click();
  await other.button('See the map').click();
  const save = await other.export();
  expect(save.state.result).not.toBeNull();
  expect(save.pictures).toEqual(file.pictures);
  await context.close();
});
