/**
 * Run in each page before the app. These hands work the controls from within the page, for the
 * steps that only bring a test to its subject: a real pointer costs several frames a click.
 */
export function lendHands() {
  // A test may stop the page's clock.
  const wait = setTimeout.bind(window);
  const pause = () => new Promise((wake) => wait(wake, 5));

  async function until(find, what) {
    for (let tries = 0; tries < 4000; tries++) {
      const found = find();
      if (found) return found;
      await pause();
    }
    throw new Error(`Waited in vain for ${what}.`);
  }

  const element = (selector, words = '') =>
    until(
      () =>
        [...document.querySelectorAll(selector)].find(
          (one) =>
            one.textContent.toLowerCase().includes(words.toLowerCase()) &&
            one.checkVisibility() &&
            !one.closest('[aria-hidden="true"], [inert], :disabled'),
        ),
      `${selector} ${words}`,
    );

  async function press(selector, words) {
    const control = await element(selector, words);
    control.focus();
    control.click();
    await pause();
  }

  const question = async () =>
    (await until(() => document.querySelector('.tray[data-question]'), 'a question')).dataset
      .question;

  async function roll() {
    await question();
    await press('.tray-actions .primary');
    return question();
  }

  async function choose(item) {
    await element('.menu-button');
    await until(() => {
      const list = document.querySelector('[role="menu"]');
      if (!list)
        document
          .querySelector('.menu-button')
          .dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
      return list;
    }, 'the menu');
    await press('[role="menuitem"]', item);
  }

  async function close() {
    await press('.modal [aria-label="Close"]');
    const isAnswered = () =>
      !document.querySelector('.modal') || document.querySelector('[role="alertdialog"]');
    await until(isAnswered, 'the dialog to close');
  }

  /** The text of the file that the app would hand to the browser. */
  async function caught(start) {
    let file;
    const sound = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (blob) => sound((file = blob));
    HTMLAnchorElement.prototype.click = () => {};
    await start();
    await until(() => file?.type === 'application/json', 'a file');
    URL.createObjectURL = sound;
    delete HTMLAnchorElement.prototype.click;
    return file.text();
  }

  window.hands = {
    question,
    choose,
    close,
    export: () => caught(() => choose('Export the campaign')),
    async roll(times) {
      for (let count = 0; count < times; count++) await roll();
    },
    async rollUntil(id) {
      while ((await question()) !== id) await roll();
    },
    async setSpeed(name) {
      const { parentElement: list, value } = await until(
        () => [...document.querySelectorAll('option')].find(({ text }) => text === name),
        'the speeds',
      );
      list.value = value;
      list.dispatchEvent(new Event('change', { bubbles: true }));
    },
    async rollAllByThemselves() {
      await press('button', 'Choose…');
      await press('.modal button', 'Tick all');
      await close();
    },
    async import(text, name) {
      await element('.menu-button');
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      const notice = await element('.notice', `Opened “${name}”`);
      notice.querySelector('[aria-label="Dismiss"]').click();
    },
  };
}

/** Likewise. Every painter waits for its font, and painting is half the cost of opening a page. */
export function withholdPaint() {
  const load = document.fonts.load.bind(document.fonts);
  const allowed = new Promise((allow) => (window.allowPaint = allow));
  document.fonts.load = (...args) => allowed.then(() => load(...args));
}
