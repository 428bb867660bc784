import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** In pixels. */
const FINGER = 44;

/** What axe finds by daylight, and then of the colours in the evening: in a dialog, a part or the page. */
export async function axeFindings(page, part = '.modal'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(AXE);
    // Axe gives no verdict on words over a gradient.
    await page.addStyleTag({ content: '* { background-image: none !important }' });
  }
  return page.evaluate(async (selector) => {
    const { dataset } = document.documentElement;
    const context = document.querySelector(selector) ?? document;
    const run = async (theme, options) => {
      dataset.theme = theme;
      const { violations } = await axe.run(context, {
        resultTypes: ['violations'],
        preload: false,
        ...options,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(
          ({ html, any }) => `${theme}, ${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`,
        ),
      );
    };
    // Axe surveys the whole page for every run, and most of a page is the map's pieces.
    const pane = context === document ? null : document.querySelector('#app .leaflet-map-pane');
    const map = pane?.parentElement;
    pane?.remove();
    const findings = [
      ...(await run('dark', { runOnly: ['color-contrast', 'link-in-text-block'] })),
      ...(await run('light', {})),
    ];
    map?.prepend(pane);
    return findings;
  }, part);
}

/** Controls too small for a finger, words shown only under a mouse, and whatever runs off the side. */
export function layoutFindings(page): Promise<string[]> {
  return page.evaluate((finger) => {
    const root = document.querySelector('.modal') ?? document.body;
    const all = (selector) =>
      [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const told = (fault, elements) =>
      elements.map(({ outerHTML }) => `${fault}: ${outerHTML.slice(0, 120)}`);
    // A piece is drawn to the map's scale, and has a row under Forces.
    const isOffMap = (element) => !element.closest('.map');
    const isSmall = (control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return Math.min(width, height) < finger - 0.5;
    };
    const isOnlyOnHover = ({ title, ariaLabel, textContent }) =>
      title !== ariaLabel && !textContent.includes(title);
    const isTooWide = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1;
    const frames =
      '.campaign, .header, .side, .page, .tray, .modal, .modal-body, .menu, .editor-side, .beside, .foot';
    return [
      ...told(
        'Small',
        all('button, input, select, textarea, summary, [role="menuitem"]')
          .filter(isOffMap)
          .filter(isSmall),
      ),
      ...told('Only on hover', all('[title]').filter(isOffMap).filter(isOnlyOnHover)),
      ...told('Too wide', [root, ...all(frames)].filter(isTooWide)),
    ];
  }, FINGER);
}
