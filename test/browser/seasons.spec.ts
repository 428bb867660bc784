import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, playedOut, test } from './fixtures';

test('two linked seasons are one war, and one post in every form', async ({
  page,
  player,
  context,
}) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.start();
  await player.import(playedOut('warpath', '1'));
  await player.button('See the result').click();
  await player.button('Winter quarters').click();
  const bethel = page.getByRole('form', { name: 'Rebuilding: Bethel' });
  await bethel.getByLabel('Your own throw').fill('6');
  await page.keyboard.press('Enter');
  await expect(bethel.getByLabel('Result')).toHaveValue('3');
  await page
    .getByRole('form', { name: 'Rebuilding: Derry' })
    .getByLabel('Result')
    .selectOption('2');
  await player.button('Roll the rest').click();
  await expect(page.getByRole('region', { name: 'The next season' })).toContainText(
    /1 September 1762.*Bethel.*Derry.*rebuilt/,
  );
  await player.button('Begin the next season').click();
  await player.rollAllByThemselves();
  await player.button('Run').click();
  await player.button('Write a post').click({ timeout: 90_000 });

  const preview = page.getByRole('article', { name: 'Preview' });
  await expect(preview).toContainText('The winter of 1761');
  await page.getByLabel('From day').fill('11');
  await page.getByLabel('to', { exact: true }).fill('15');
  await page.getByLabel('Title').fill('Smoke & <ruin>');
  await preview.getByLabel('The order of battle').uncheck();
  await player.seePaint();
  const saved = async (label) => {
    await expect(player.button(label)).toHaveAttribute('aria-disabled', 'false');
    const saving = page.waitForEvent('download');
    await player.button(label).click();
    return readFileSync(await (await saving).path());
  };
  const html = (await saved('Web page')).toString();
  expect(html).toMatch(
    /<h1>Smoke &amp; &lt;ruin&gt;<\/h1>.*The assault on Bethel.*<img src="data:image\/jpeg/s,
  );
  expect(html).not.toContain('The order of battle');
  for (const [label, name] of [
    ['Zip of HTML', 'post.html'],
    ['Zip of Markdown', 'post.md'],
  ]) {
    const { [name]: text, ...images } = unzipSync(await saved(label));
    expect(strFromU8(text).match(/images\/[^")]+/g)).toEqual(Object.keys(images));
    expect(Object.keys(images).length).toBeGreaterThan(3);
  }
  const gif = await saved('Replay as GIF');
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({
      data: Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)),
      type: 'image/gif',
    });
    await decoder.tracks.ready;
    await decoder.completed;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString('base64'));
  expect(frames).toBe(6);
  await player.button('Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(
    await page.evaluate(async () =>
      (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
    ),
  ).toContain('<h3>The assault on Bethel');
  await player.button('Close').click();

  await player.choose('A post for your blog');
  await expect(page.getByLabel('From day')).toHaveValue('16');
  await player.button('Close').click();
  await player.choose('Library');
  await expect(
    player.campaigns.filter({ hasText: '1761: victory for the Nations, in 19 days' }),
  ).toContainText(/1762: \w+/);
});
