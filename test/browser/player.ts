import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

import { lendHands, withholdPaint } from './hands';

const textOf = (file) => (typeof file === 'string' ? file : JSON.stringify(file));

/** What a player does at the page, by the controls that he can see. */
export class Player {
  constructor(readonly page) {}

  /** Before the page's first address is opened. */
  static async at(page) {
    for (const script of [lendHands, withholdPaint]) await page.context().addInitScript(script);
    return new Player(page);
  }

  get tray() {
    return this.page.getByRole('region', { name: 'Dice tray' });
  }

  get day() {
    return this.page.locator('.turn-name strong');
  }

  get chronicle() {
    return this.page.locator('.chronicle li > button');
  }

  get campaigns() {
    return this.page.getByRole('list', { name: 'Campaigns' }).getByRole('listitem');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  fact(name) {
    return this.page.locator(`.inspector [data-fact="${name}"] dd`);
  }

  async start(seed = '3', speed = 'Instant') {
    await this.page.goto(`?seed=${seed}`);
    expect(await this.nextQuestion()).toBe('rising');
    await this.setSpeed(speed);
  }

  /** Does it in the page, by `lendHands`. */
  byHand(deed, ...args) {
    return this.page.evaluate(([name, given]) => hands[name](...given), [deed, args]);
  }

  /** Until the page is left, maps, their names and their pictures are painted. */
  seePaint() {
    return this.page.evaluate('allowPaint()');
  }

  setSpeed(speed) {
    return this.byHand('setSpeed', speed);
  }

  /** Without starting play, as a tick on “all tables” would. */
  rollAllByThemselves() {
    return this.byHand('rollAllByThemselves');
  }

  expectAsked(id) {
    return expect(this.tray).toHaveAttribute('data-question', id);
  }

  expectSaved() {
    return expect(this.page.locator('.save-status')).toHaveText('Saved');
  }

  /** A closed dialog gives up its entry in the browser's history a moment later. */
  expectOnFirstEntry() {
    return expect
      .poll(() => this.page.evaluate(() => history.state))
      .toEqual({ campaign: expect.any(String) });
  }

  nextQuestion() {
    return this.byHand('question');
  }

  roll(times = 1) {
    return this.byHand('roll', times);
  }

  rollUntil(id) {
    return this.byHand('rollUntil', id);
  }

  async type(typed) {
    await this.page.keyboard.type(typed);
    await this.page.keyboard.press('Enter');
  }

  /** Presses a key at these moments, in milliseconds, however busy the machine is. */
  async pressAt(key, ...moments) {
    const browser = await this.page.context().newCDPSession(this.page);
    const [text, windowsVirtualKeyCode] = { Enter: ['\r', 13], Space: [' ', 32] }[key];
    const start = Date.now();
    for (const moment of moments) {
      const event = {
        key: key === 'Space' ? text : key,
        code: key,
        windowsVirtualKeyCode,
        timestamp: (start + moment) / 1000,
      };
      await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
      await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Likewise a run of clicks on one spot, whatever comes to lie there. */
  async clickAt(control, ...moments) {
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    const browser = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    for (const [index, moment] of moments.entries()) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await browser.send('Input.dispatchMouseEvent', {
          type,
          x: x + width / 2,
          y: y + height / 2,
          button: 'left',
          clickCount: Math.min(3, index + 1),
          timestamp: (start + moment) / 1000,
        });
      }
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  choose(item) {
    return this.byHand('choose', item);
  }

  /** With the pointer, as the browser demands before it opens a dialog of its own. */
  async click(item) {
    await this.button('Menu').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }

  async export() {
    return JSON.parse(await this.byHand('export'));
  }

  /** All that must be the same for play to go on exactly. */
  async position() {
    const { state, pending, waiting, journal } = await this.export();
    return { state, pending, waiting, journal };
  }

  async answers() {
    const { journal } = await this.export();
    return journal.filter(({ type }) => type === 'roll' || type === 'deal');
  }

  async offer(file, name = 'save.json') {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click('Import a file'),
    ]);
    const buffer = Buffer.from(textOf(file));
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
  }

  async drop(content, name) {
    const dataTransfer = await this.page.evaluateHandle(
      ([bytes, fileName]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], fileName));
        return transfer;
      },
      [[...Buffer.from(content)], name],
    );
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  import(file, name = 'save.json') {
    return this.byHand('import', textOf(file), name);
  }

  async inNewTab() {
    const other = new Player(await this.page.context().newPage());
    await other.page.goto('');
    await other.nextQuestion();
    return other;
  }
}
