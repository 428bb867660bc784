import { expect, test } from './fixtures';
import { axeFindings, layoutFindings } from './inspection';
import { tour, TOURS, untoured } from './tour';

const PHONE = { width: 390, height: 844 };
/** These lay the page out in other ways. A dialog is much the same on all. */
const OTHER_SCREENS = {
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
  'desktop at 200%': { width: 720, height: 450 },
};

test.use({ viewport: PHONE, hasTouch: true });

async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake))));
}

for (const [game, stops] of Object.entries(TOURS)) {
  test(`every screen of ${game} passes axe in both themes, and suits a phone`, async ({
    page,
    player,
  }) => {
    test.slow();

    const findings = [];
    const inspect = async (name, part?) => {
      const found = [...(await layoutFindings(page)), ...(await axeFindings(page, part))];
      findings.push(...found.map((finding) => `${name}. ${finding}`));
    };
    await tour(player, stops, async (name, part) => {
      await inspect(name, part);
      if (name !== 'first visit') return;
      for (const [screen, size] of Object.entries(OTHER_SCREENS)) {
        await resize(page, size);
        await inspect(`${name}, on a ${screen}`);
      }
      await resize(page, PHONE);
      expect(await untoured(player), 'Add these to the tour').toEqual([]);
    });

    expect(findings).toEqual([]);
  });
}
