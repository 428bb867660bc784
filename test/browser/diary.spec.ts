import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, frozen, test } from './fixtures';
import { Player } from './player';

const NAME = '<img src=x> *Raid*';

test('the diary shows its charts, and gives all four files', async ({ page, player }) => {
  await player.start();
  await player.import({ ...frozen('encounter'), name: NAME });
  await player.choose('Diary and charts');
  await player.seePaint();
  const dialog = page.getByRole('dialog', { name: 'The diary' });
  await expect(dialog.getByRole('img', { name: /^(Strengths|Places lost) by day/ })).toHaveCount(2);
  const fileFrom = async (label, ending) => {
    const [file] = await Promise.all([page.waitForEvent('download'), player.button(label).click()]);
    expect(file.suggestedFilename().split('.').at(-1)).toBe(ending);
    return readFileSync(await file.path());
  };

  const markdown = String(await fileFrom('Markdown', 'md'));
  expect(markdown).toContain('# &#60;img src=x&#62; \\*Raid\\*');
  expect(markdown).toContain('\n## Day 1 ');

  const csv = await fileFrom('Journal as CSV', 'csv');
  expect(csv.toString('hex', 0, 3)).toBe('efbbbf');
  const { data, errors } = Papa.parse(String(csv), { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  expect(data).toHaveLength(frozen('encounter').journal.length);

  const png = await fileFrom('Map as PNG', 'png');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1500);
  // A blank picture would pack into far less.
  expect(png.length).toBeGreaterThan(300_000);

  const html = await fileFrom('Web page', 'html');
  expect(html.length).toBeLessThan(4_000_000);
  const blog = await page.context().newPage();
  await blog.setViewportSize({ width: 390, height: 844 });
  await blog.setContent(String(html));
  await new Player(blog).seePaint();
  await expect(blog.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(blog.getByRole('img', { name: /by day/ })).toHaveCount(2);
  const seen = await blog.evaluate(async () => ({
    maps: [...document.images].map((image) => image.naturalWidth > 1000),
    fonts: (await document.fonts.load('16px "IM Fell English"')).length,
    width: document.documentElement.scrollWidth,
  }));
  expect(seen.maps.length).toBeGreaterThan(2);
  expect(seen).toEqual({ maps: seen.maps.map(() => true), fonts: 1, width: 390 });
});
