import { warpath } from '../cli/command';
import { expect, frozen, test } from './fixtures';

const playedOut = (seed) =>
  warpath('play', '--seed', seed, '--json')
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

for (const [size, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
})) {
  test(`plays to the end by itself on a ${size}, just as the command does`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await player.start('3');
    await page.getByLabel('all tables').check();

    const journal = playedOut('3');
    const { result, turn } = journal.at(-1);
    const headline = {
      nations: 'Victory for the Nations',
      crown: 'Victory for the Crown',
      draw: 'A drawn campaign',
    }[result];
    await expect(page.getByRole('dialog', { name: headline })).toContainText(
      /frontier cannot be held|rising is broken|winter has come/,
      {
        timeout: 90_000,
      },
    );
    await player.button('See the map').click();
    expect((await player.export()).journal).toEqual(journal);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await player.button('See the result').click();
    await player.button('Play on').click();
    await expect(player.day).not.toHaveText(`Day ${turn}`);
  });
}

test('plays days by hand, with his own cards and dice', async ({ page, player }) => {
  await player.start('3');
  const [village, target] = [
    player.tray.getByRole('button').nth(2),
    player.tray.getByRole('button').nth(4),
  ];
  const villageName = await village.innerText();
  await village.click();
  await player.expectAsked('target');
  const targetName = await target.innerText();
  await target.click();
  await expect(player.chronicle.first()).toHaveText(
    new RegExp(`of ${villageName} take the warpath: 30 warriors set out against ${targetName}`),
  );

  await player.rollUntil('siege');
  await player.type('5');
  await expect(page.getByRole('alert')).toContainText('A d4 cannot show “5”');
  await player.expectAsked('siege');
  await page.keyboard.type('04');
  await player.button('Use my throw').click();

  await player.expectAsked('neighbours');
  await page.keyboard.type('101');
  for (const name of ['Use my throw', 'Run']) {
    await player.button(name).click();
    await expect(page.getByRole('alert')).toContainText('A d100 cannot show “101”');
    await expect(page.getByLabel('Your own throw')).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await expect(player.button('Roll d100')).toBeFocused();
  await expect(page.getByLabel('Your own throw')).toHaveValue('');
  await page.keyboard.type('00');
  await player.button('Run').click();
  await player.rollUntil('message');
  await player.type('00 2');
  await expect(
    player.chronicle.filter({ hasText: `marches to the scene at ${targetName}` }),
  ).toBeVisible();
  await player.nextQuestion();
  await player.tray.getByRole('button').first().click();
  await player.nextQuestion();

  const own = (await player.answers()).filter(({ by }) => by !== 'app');
  expect(own).toMatchObject([
    { deal: 'rising', by: 'name' },
    { deal: 'target', by: 'name' },
    { table: 'siege', roll: 4, outcome: 'four-days' },
    { table: 'neighbours', roll: 100, row: 3 },
    { table: 'message', roll: 2, row: 1 },
    { by: 'pick', roll: null, row: 1 },
  ]);
});

test('shows the table, the modifier, and then the row hit, ahead of its effect', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.rollUntil('fight');
  await expect(player.tray.locator('.odds')).toContainText(
    /The Nations: \d+.*warriors.*The Crown: \d+/,
  );
  await player.tray.getByRole('button', { name: /Victory for the Crown/ }).click();
  await player.expectAsked('after-raid');
  await expect(player.tray.locator('.modifier')).toHaveText('+30 beaten');
  await expect(player.tray.locator('.chance')).toHaveText(['15%', '45%', '40%']);

  await player.setSpeed('Slow');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const lines = await player.chronicle.count();
  await page.getByLabel('Your own throw').fill('16');
  await page.keyboard.press('Enter');
  await expect(player.tray.locator('[aria-current="true"]')).toContainText('46–90');
  await expect(player.tray).toContainText('Rolled 16 +30 = 46');
  await expect(player.chronicle).toHaveCount(lines);
  await page.clock.runFor(1900);
  await expect(player.chronicle.last()).toContainText('turns for home');
});

test('steps by roll, phase and day, runs until there is news, and pauses', async ({
  page,
  player,
}) => {
  const halt = page.locator('.tray-actions .aside');
  const phase = page.locator('.phases [aria-current]');
  await player.start('3');
  await player.rollAllByThemselves();
  await player.button('Step one roll').click();
  await player.expectAsked('target');
  for (const name of ['Raids', 'Couriers', 'Responses']) {
    await player.button('Step one phase').click();
    await expect(halt).toHaveText(`The ${name.toLowerCase()} phase is over.`);
    await expect(phase).toHaveText(name);
  }
  await player.button('Step one day').click();
  await expect(halt).toHaveText('The day is over.');
  await expect(player.day).toHaveText('Day 1');
  await player.button('Run until there is news').click();
  await expect(halt).toHaveText('There is news.');
  await expect(player.chronicle).toHaveText([/take the warpath/, /invests/]);

  await player.setSpeed('Steady');
  await player.button('Run').click();
  await player.button('Pause').click();
  await expect(player.button('Run')).toBeVisible();
});

test('one table can roll by itself while the others wait, and the chronicle has its roll', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.button('Choose…').click();
  await page.getByLabel('The siege').check();
  await player.button('Close').click();
  await player.roll(2);
  await player.expectAsked('neighbours');
  const { table, roll } = (await player.answers()).at(-1);
  expect(table).toBe('siege');
  await player.chronicle.filter({ hasText: 'invests' }).click();
  await expect(page.locator('.chronicle .rolls')).toContainText(
    new RegExp(`The siege, rolled ${roll}: Assault .+ \\(${roll}\\)`),
  );
  await expect(page.locator('.ring.sought')).toBeVisible();

  await page.getByLabel('this table').click();
  await expect(player.tray).not.toHaveAttribute('data-question', 'neighbours');
  // Come upon afresh, a table that rolls by itself does not turn the red button into a single step.
  await player.button('Undo').click();
  await player.button('Undo').click();
  await player.expectAsked('siege');
  await player.roll();
  expect((await player.answers()).map(({ table }) => table)).toContain('neighbours');
});

/** Where the courier's counter is drawn at each frame, in squares, until he is gone. */
async function watchCourier(page, player) {
  await player.expectAsked('neighbours');
  await player.type('00');
  await page.locator('[data-kind="courier"]').waitFor();
  const { places, scenario } = frozen('finished').state;
  const [first, other] = [
    places[0],
    places.find(({ square }) => square % 20 !== places[0].square % 20),
  ];
  expect(scenario.ground.width).toBe(20);
  return page.evaluate(
    async ([a, b]) => {
      const pinOf = (selector) =>
        document.querySelector(selector)?.closest('.pin').getBoundingClientRect();
      const seen = [];
      for (let pin; (pin = pinOf('[data-kind="courier"]'));) {
        const [from, to] = [a, b].map(({ id }) => pinOf(`[data-piece="${id}"]`));
        const side = (to.x - from.x) / ((b.square % 20) - (a.square % 20));
        seen.push([(pin.x - from.x) / side, (pin.y - from.y) / side]);
        await new Promise(requestAnimationFrame);
      }
      return seen;
    },
    [first, other],
  );
}

const betweenSquares = (positions) =>
  positions.filter((position) =>
    position.some((along) => Math.abs(along - Math.round(along)) > 0.25),
  );

test('a courier slides between squares, and with reduced motion he jumps', async ({
  page,
  player,
}) => {
  await player.start('3');
  await player.rollUntil('neighbours');
  await player.setSpeed('Steady');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(betweenSquares(await watchCourier(page, player)).length).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.button('Undo').click();
  const positions = await watchCourier(page, player);
  expect(
    new Set(positions.map((position) => position.map(Math.round).join())).size,
  ).toBeGreaterThan(1);
  expect(betweenSquares(positions)).toEqual([]);
});

test('a column, a courier and a place each give their orders', async ({ page, player }) => {
  await player.start('3');
  await player.rollAllByThemselves();
  await player.button('Step one roll').click();
  for (let step = 0; step < 2; step++) {
    await player.nextQuestion();
    await player.button('Step one roll').click();
  }
  await player.expectAsked('neighbours');
  await player.button('Step one phase').click();
  await page.locator('[data-kind="courier"]').click();
  await expect(player.fact('Orders')).toHaveText(/^Rides for .+\.$/);
  await expect(player.fact('Carries')).toHaveText(
    /^Word that .+ is attacked by the .+, as of day \d+\.$/,
  );

  await page.getByLabel('all tables').uncheck();
  await player.button('Go on').click();
  await player.rollUntil('message');
  await player.type('35');
  await player.nextQuestion();
  await page.getByRole('button', { name: /’s column$/ }).click();
  await expect(player.fact('Orders')).toHaveText(/^Marches on .+\.$/);
  await expect(player.fact('Arrives')).toHaveText(/^Day \d+.* to go\.$/);
  await expect(player.fact('Why')).toContainText(
    /The news was \w+ days? old.*rolled 35: Attacks the hostile village \(31–45\)/,
  );
  await expect(player.fact('Strength')).toHaveText('90 regulars.');
  await expect(player.fact('Commander')).toHaveText(/^Captain /);
  await expect(page.locator('path.route.selected')).toHaveCount(1);

  // The list of forces leads to the same, from the keyboard.
  await page.getByRole('tab', { name: 'Forces' }).click();
  await page
    .locator('.roster')
    .getByRole('button', { name: /Besieged/ })
    .focus();
  await page.keyboard.press('Enter');
  await expect(player.fact('Siege')).toContainText('The assault comes');
  await expect(player.fact('On the way')).toBeVisible();
});

test('the rule book is made from the campaign’s own tables, and prints whole', async ({
  page,
  player,
}) => {
  const file = frozen('scenario');
  file.scenario.tables.ghq.rows[0].text = 'Not a man';
  file.scenario.figures.winter = 60;
  file.scenario.note = ['Folded away.'];
  const rows = [{ from: 1, to: 6, outcome: 'none', text: 'Sleet' }];
  const table = { id: 'own-1', name: 'Weather', when: '', die: 'd6', source: 'ours', rows };
  file.scenario.ownTables = [{ table, isDaily: false }];
  await player.start();
  await player.import(file);
  await player.button('Rule book').click();
  const book = page.getByRole('dialog');
  for (const { name } of Object.values(file.scenario.tables))
    await expect(book.locator('figure h4', { hasText: `${name}, ` }).first()).toBeAttached();
  await expect(book.locator('figure').last()).toContainText(/^Weather, d6 Rolled from.*Sleet/);
  await expect(book).toContainText(
    /Michael Gray.*Lone Warrior 117.*1–30Not a man30%.*winter, on day 60/,
  );
  await expect(book.locator('figure', { hasText: 'The siege' }).locator('.source')).toHaveText(
    'Ours',
  );

  await book.locator('details').evaluate((fold) => {
    addEventListener('beforeprint', () => (window.wasUnfolded = fold.open));
  });
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(5);
  expect(await page.evaluate(() => window.wasUnfolded)).toBe(true);
  await expect(book.getByText('Folded away.')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('button:visible')).toHaveCount(0);
});
