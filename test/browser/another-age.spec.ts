import { readFileSync } from 'node:fs';
import { FRONTIER_WORD } from '../games/warpath/frontier-word';
import { expect, test } from './fixtures';
import { axeFindings } from './inspection';

/** Made by `scanOf` in test/games/warpath/editor, turned by 1.2 degrees and stretched by 1.03. */
const SCAN = {
  bytes: readFileSync('test/fixtures/scan.jpg'),
  width: 671,
  height: 563,
  terrain: [
    '^.^.f^..^f^.',
    'f^.^^..^.f..',
    'f.f^ff...ff.',
    '..^....fff^f',
    '.f....^.f.f.',
    '.ff.^f^.^f.^',
    'fff..^..^f^.',
    '^^ff...^^^^.',
  ].join(''),
  middles: [
    { name: '1004', x: 155, y: 152 },
    { name: '1909', x: 508, y: 420 },
  ],
};

async function expectRoman(page) {
  const lines = (await page.locator('body').innerText()).split('\n');
  expect(lines.filter((line) => FRONTIER_WORD.test(line) && !/Lone Warrior/.test(line))).toEqual(
    [],
  );
}

test('shows no frontier word on the screens of Britannia', async ({ page, player }) => {
  await player.start();
  await player.choose('New campaign');
  await page.getByRole('radio', { name: 'Britannia' }).check();
  await expect(page.getByRole('dialog')).toContainText('Liberties');
  await player.button('Start').click();
  await expect(page.locator('.phases')).toContainText('Riders');
  await expectRoman(page);
  await player.button('Take command').click();
  await player.expectAsked('morning');
  await page.getByRole('tab', { name: 'Forces' }).click();
  for (const piece of ['village-1', 'fort-1']) {
    await page.locator(`[data-piece="${piece}"]`).dispatchEvent('click');
    await expect(page.locator('.inspector')).toBeVisible();
    await expectRoman(page);
    await page.keyboard.press('Escape');
  }
  for (const tool of [
    'Your seat',
    'Play the options',
    'Order of battle',
    'Legend',
    'Keys',
    'Rule book',
    'House rules',
    'Scenario editor',
  ]) {
    await player.choose(tool);
    await expect(page.getByRole('dialog')).toContainText(/.{150}/s);
    await expectRoman(page);
    await player.byHand('close');
  }
});

test('goes from a picture of a hex map to a campaign in another period', async ({
  page,
  player,
}) => {
  const grid = {
    width: 12,
    height: 8,
    hex: { top: 'flat', shifted: 'even' },
    numbering: { style: '0101', column: 9, row: 3 },
  };

  await player.start();
  await player.choose('Scenario editor');
  await page.getByLabel('Miles to a square').waitFor();
  await player.drop(SCAN.bytes, 'map.jpg');
  const sheet = await page.locator('[data-fitting]').boundingBox();
  for (const [index, { name, x, y }] of SCAN.middles.entries()) {
    await page.mouse.click(
      sheet.x + (x * sheet.width) / SCAN.width,
      sheet.y + (y * sheet.height) / SCAN.height,
    );
    await page.getByLabel(`Cell ${index + 1} is`).fill(name);
  }
  await player.button('Fit').click();
  await expect(page.getByText('Fitted: 12 by 8 hexes, from 0903.')).toBeVisible();
  await player.button('Done').click();

  const nameOf = (cell) =>
    [9 + (cell % 12), 3 + Math.floor(cell / 12)]
      .map((part) => String(part).padStart(2, '0'))
      .join('');
  const apply = async (tool, cell) => {
    await page
      .getByRole('group', { name: 'Tools' })
      .getByRole('button', { name: tool, exact: true })
      .click();
    await page.getByLabel('Or type the hexes').fill(nameOf(cell));
    await page.keyboard.press('Enter');
  };
  for (const [terrain, name] of [
    ['f', 'Forest'],
    ['^', 'Hills'],
  ]) {
    await apply('All like this', SCAN.terrain.indexOf(terrain));
    await page.getByLabel('How many match').waitFor();
    await page.locator('.editor-hint').getByRole('button', { name }).click();
  }

  await page.getByRole('button', { name: /^Period/ }).click();
  await page.getByLabel('Start from').selectOption('Zululand, 1879');
  await page.getByLabel('war party', { exact: true }).fill('ibutho');
  await page.getByRole('textbox', { name: 'the Crown' }).fill('the Queen');
  await expect(page.getByLabel('Sample')).toContainText('three amakhanda to the Queen');
  await player.button('Save').click();
  const exported = await player.download(() =>
    page.getByRole('dialog', { name: 'Period' }).getByRole('button', { name: 'Export' }).click(),
  );
  expect(exported.period.labels.warParty).toBe('ibutho');
  await player.button('Use it').click();

  await apply('Ikhanda', 14);
  await apply('Station', 54);
  await apply('Laager', 58);
  await apply('Horse', 57);
  await player.button('Add an objective').click();
  await page.getByLabel('Show only my picture').check();
  expect(await axeFindings(page)).toEqual([]);
  await player.button('Play').click();
  await expect(page.getByRole('img', { name: 'The Queen: 0 of 1 objective met' })).toBeVisible();
  await player.rollAllByThemselves();
  await player.button('Run').click();
  await player.button('See the map').click();
  const { state } = await player.export();
  expect(state.result).not.toBeNull();
  expect(state.scenario.ground).toMatchObject(grid);
  expect(state.scenario.ground.terrain.join('')).toBe(SCAN.terrain);

  await player.choose('New campaign');
  await page.getByRole('combobox', { name: 'Period' }).selectOption('Zululand, 1879');
  await player.button('Change it…').click();
  await expect(page.getByRole('textbox', { name: 'the Crown' })).toHaveValue('the Queen');
});
