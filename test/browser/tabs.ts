import { expect } from '@playwright/test';
import { Player } from './player';

/** What these do to a browser is not taken back. */
const LASTING = ['route', 'grantPermissions', 'newCDPSession'];

/** Calls `after` with the result of each call of these methods. */
function watch(object, methods, after) {
  for (const method of methods.filter((name) => name in object)) {
    const call = object[method].bind(object);
    object[method] = async (...args) => {
      const result = await call(...args);
      after(result);
      return result;
    };
  }
}

/** A tab in a browser context of its own. */
class Tab {
  scripts = [];
  isSpent = false;

  constructor(
    readonly context,
    readonly page,
    readonly devtools,
  ) {
    const spend = () => (this.isSpent = true);
    for (const object of [context, page]) {
      watch(object, ['addInitScript'], (script) => this.scripts.push(script));
      watch(object, LASTING, spend);
    }
    watch(context.clock, ['install'], spend);
    page.on('close', spend);
  }

  /** With the options of the test that is running. */
  static async open(browser) {
    const context = await browser.newContext();
    const { page } = await Player.at(await context.newPage());
    return new Tab(context, page, await context.newCDPSession(page));
  }

  async wipe(address) {
    const { context, page, devtools } = this;
    for (const other of context.pages().slice(1)) await other.close();
    for (const script of this.scripts.splice(0)) await script.dispose();
    page.removeAllListeners('dialog');
    // An address of the app's own keeps the process, and with it the compiled scripts.
    await page.goto(`${address}icon.svg`);
    await Promise.all([
      devtools.send('Storage.clearDataForOrigin', {
        origin: new URL(address).origin,
        storageTypes: 'all',
      }),
      devtools.send('Page.resetNavigationHistory'),
      page.emulateMedia({ media: null, colorScheme: 'light', reducedMotion: 'reduce' }),
      page.mouse.move(0, 0),
    ]);
    const left = await page.evaluate(async () => {
      sessionStorage.clear();
      return [...Object.keys(localStorage), ...(await indexedDB.databases())];
    });
    expect(left, 'Left for the next test').toEqual([]);
  }
}

/** Lends a tab to one test after another, since starting a process is a third of a short test. */
export class Tabs {
  idle = new Map();

  constructor(
    readonly browser,
    readonly address,
  ) {}

  /** `kind` is those of the test's options that are fixed when a context is opened. */
  async lend(kind, viewport, provide) {
    const key = JSON.stringify(kind);
    const tab = this.idle.get(key) ?? (await Tab.open(this.browser));
    this.idle.delete(key);
    await tab.page.setViewportSize(viewport);
    await provide(tab);
    if (tab.isSpent || kind.serviceWorkers === 'allow') {
      await tab.context.close();
    } else {
      await tab.wipe(this.address);
      this.idle.set(key, tab);
    }
  }
}
