import { expect, frozen, playedOut } from './fixtures';
import type { Player } from './player';

// Every screen and dialog of every game, in the order that a player could come to them.

type Act = (player: Player) => Promise<unknown>;

export interface Stop {
  name: string;
  reach: Act;
  /** The title on screen, if it is a dialog. It is closed after its last page. */
  title?: string | RegExp;
  pages?: Record<string, Act>;
  /** Whether its pages leave typed work, which closing it must ask about. */
  isTyped?: boolean;
  /** The only part of the page that is new at this stop. */
  part?: string;
}

const press = (name) => (player) => player.button(name).first().click();
/** Every item of the menu that some tour chooses. */
const TOURED = new Set(['Settings']);

function choose(item) {
  TOURED.add(item);
  return (player) => player.choose(item);
}

const tab = (name) => (player) => player.page.getByRole('tab', { name }).click();
const text = (words) => (player) => player.page.getByText(words).first().click();
const seen = (selector) => (player) => player.page.locator(selector).first().waitFor();
const load = (fixture) => (player) => player.import(frozen(fixture), `${fixture}.json`);
const until = (question) => (player) => player.rollUntil(question);
const visit = (query) => (player) => player.page.goto(query);
const paint = (player) => player.seePaint();
const shift = (label) => (player) => player.page.getByLabel(label).first().click();

const inTurn =
  (...acts: Act[]): Act =>
  async (player) => {
    for (const act of acts) await act(player);
  };

const screen = (name, ...acts: Act[]): Stop => ({ name, reach: inTurn(...acts) });
const panel = (name, ...acts: Act[]): Stop => ({ ...screen(name, ...acts), part: '.side' });
const dialog = (name, reach: Act, pages = {}): Stop => ({ name, reach, title: name, pages });
const fromMenu = (name, item = name, pages = {}) => dialog(name, choose(item), pages);

function theEnd(game): Stop {
  const playOut = (player) => player.import(playedOut(game, '3'), 'end.json');
  return {
    name: 'The end',
    title: /./,
    reach: inTurn(playOut, press('See the result')),
  };
}

const FORCES = panel('forces', tab('Forces'));
const INSPECTOR = screen('inspector', (player) =>
  player.page.locator('.roster button:has(.symbol)').first().click(),
);
const CHRONICLE = panel('chronicle', tab('Chronicle'), (player) => player.chronicle.last().click());
const AUTOMATIC = dialog('Which tables roll by themselves', press('Choose…'));

/** These are shared, but each game fills them in its own way. */
const REFERENCE = [
  fromMenu('The rule book', 'Rule book'),
  fromMenu('Legend'),
  fromMenu('Keys for', 'Keys'),
  fromMenu('House rules', 'House rules', { options: tab('Options') }),
];
const setup = (pages = {}) =>
  dialog('New campaign', inTurn(choose('New campaign'), seen('.new-game ~ :not(p)')), pages);

const NOT_UNICODE = Buffer.from('{"name": "Défilé"}', 'latin1');

async function pasteTable({ page }) {
  await page.getByLabel('Paste a table').fill('Weather\n2-7 Fair\n8-12 Rain');
}

export const TOURS: Record<string, Stop[]> = {
  warpath: [
    screen('first visit', visit('?seed=3'), (player) => player.expectAsked('rising')),
    setup({
      period: press('Change it…'),
      symbols: text(/^Symbols$/),
      names: text(/^Names$/),
      scale: text(/^Scale$/),
      scenario: inTurn(press('Use it'), text('Zululand 1879')),
    }),
    screen('a table', load('message')),
    AUTOMATIC,
    CHRONICLE,
    FORCES,
    INSPECTOR,
    panel('edits', text('The umpire’s hand')),
    ...REFERENCE,
    fromMenu('Your seat'),
    fromMenu('The umpire’s hand'),
    fromMenu('Play the options', 'Play the options', { thrown: press('Roll d100') }),
    screen('a seat', load('seated')),
    screen('picking a target', press('Attack…')),
    screen('a fight', load('advance')),
    dialog(
      'Fight it on the table',
      inTurn(press('Fight it on the table'), paint, seen('.modal image[href]')),
      {
        kit: press('Size, scenery'),
        opponent: inTurn(tab('Opponent'), press('Roll its secret plan'), press('Roll turn 1')),
        refused: inTurn(tab('Result'), press('Record the result')),
      },
    ),
    fromMenu('Order of battle'),
    theEnd('warpath'),
    dialog('Winter quarters', inTurn(press('See the result'), press('Winter quarters')), {
      spring: press('Roll them all'),
    }),
    dialog(
      'A post for your blog',
      inTurn(choose('A post for your blog'), seen('.post-preview h2')),
    ),
    fromMenu('The diary', 'Diary and charts'),
    screen('timeline', choose('Timeline')),
  ],
  'warpath’s tools': [
    screen('menu', visit('?seed=3'), press('Menu'), seen('.menu')),
    dialog('Settings', (player) => player.page.getByRole('menuitem', { name: 'Settings' }).click()),
    fromMenu('Library', 'Library', {
      renaming: inTurn(press('Duplicate'), press('Rename')),
    }),
    fromMenu('Tabletop fights'),
    fromMenu('Your collection', 'Your collection', {
      preview: inTurn(
        ({ page }) => page.getByLabel('Paste rows').fill('44th Foot, 24'),
        press('Read it'),
      ),
      units: press('Add them'),
    }),
    {
      ...fromMenu('House rules', 'House rules', {
        'own table': inTurn(tab('Your tables'), pasteTable, press('Read it')),
        compare: tab('Compare'),
      }),
      isTyped: true,
    },
    dialog('Roll on your own table', inTurn(load('own-table'), choose('Roll on your own table'))),
    fromMenu('Scenario editor', 'Scenario editor', {
      piece: async ({ page }) => {
        await page.getByRole('button', { name: 'Fort', exact: true }).click();
        await page.getByLabel('Or type the squares').fill('K9');
        await page.keyboard.press('Enter');
        await page.locator('.editor-piece').scrollIntoViewIfNeeded();
      },
      problems: press('Blank map'),
    }),
    dialog('Which reads right?', (player) => player.drop(NOT_UNICODE, 'save.json')),
    screen('a refused file', seen('.notice.bad')),
    // The last days of a campaign are quickly forecast.
    dialog(
      'The forecast',
      inTurn(press('Dismiss'), load('finished'), press('Undo'), choose('Forecast')),
      {
        figures: inTurn(press('From today'), seen('.forecast')),
      },
    ),
  ],
  ambush: [
    screen('first visit', visit('?game=ambush&seed=3'), (player) => player.expectAsked('orders')),
    setup(),
    screen(
      'a table',
      tab('Forces'),
      shift('Stop for every move and test'),
      tab('Dice'),
      until('small-cover'),
    ),
    AUTOMATIC,
    screen('under fire', load('ambush')),
    CHRONICLE,
    FORCES,
    INSPECTOR,
    screen('ruler', press('Ruler')),
    ...REFERENCE,
    theEnd('ambush'),

    screen('beside figures', visit('?game=ambush&seed=3&way=figures'), seen('.foot .big')),
    screen(
      'own dice',
      shift('I throw my own dice'),
      press('Large wall, building, rocks'),
      seen('.faces'),
    ),
    screen(
      'losses',
      press('7'),
      (player) => expect(player.page.locator('.foot')).toContainText('Surprise'),
      press('4'),
      seen('[data-question="losses"]'),
    ),
  ],
  'fugitives-drift': [
    screen('first visit', visit('?game=fugitives-drift&seed=1'), (player) =>
      player.expectAsked('orders'),
    ),
    setup(),
    screen('a table', load('fugitives-drift')),
    AUTOMATIC,
    CHRONICLE,
    FORCES,
    INSPECTOR,
    ...REFERENCE,
    theEnd('fugitives-drift'),
  ],
  'border-wars': [
    screen('first visit', visit('?game=border-wars&seed=1'), (player) =>
      player.expectAsked('warning'),
    ),
    setup(),
    AUTOMATIC,
    screen('a fight', until('fight')),
    dialog('Fight it on the table', press('Fight it on the table')),
    screen('at war', press('Back to your table'), press('Use dice after all'), until('council')),
    CHRONICLE,
    FORCES,
    INSPECTOR,
    ...REFERENCE,
    fromMenu('Diplomacy'),
    screen(
      'at peace',
      visit('?game=border-wars&seed=1&start=peace'),
      press('Declare war on Tessau'),
    ),
    theEnd('border-wars'),
    fromMenu('The diary', 'Diary and charts'),
  ],
  '1776': [
    screen('first visit', visit('?game=1776&seed=1'), (player) => player.expectAsked('set-up')),
    setup(),
    screen('scouting', until('whom-to-scout')),
    screen('British moves', until('british-move')),
    dialog('Move', press('More…')),
    dialog('Add a force', press('Add a force…')),
    screen('a report', until('reach')),
    screen('chores', until('chores')),
    CHRONICLE,
    FORCES,
    INSPECTOR,
    ...REFERENCE,
    fromMenu('A single check'),
    fromMenu('Winter and the fleets'),
    theEnd('1776'),
    fromMenu('The diary', 'Diary and charts'),
  ],
};

/** The items of this game's menu that open a dialog, and that no tour chooses. */
export async function untoured(player: Player) {
  await player.button('Menu').click();
  const items = player.page.getByRole('menuitem', { name: /…/ });
  await items.first().waitFor();
  const labels = await items.allInnerTexts();
  await player.page.keyboard.press('Escape');
  await expect(player.button('Menu')).toBeFocused();
  // Import opens the browser's own dialog.
  return labels.filter((label) => ![...TOURED, 'Import'].some((item) => label.startsWith(item)));
}

/** Goes to each stop in turn, and has a look at it. */
export async function tour(
  player: Player,
  stops: Stop[],
  look: (name: string, part?: string) => Promise<void>,
) {
  const { page } = player;
  await page.addInitScript(() => (localStorage['warpath.settings'] ??= '{"speed":"instant"}'));
  for (const { name, reach, title, pages = {}, isTyped, part } of stops) {
    await reach(player);
    if (title) await page.getByRole('dialog', { name: title }).waitFor();
    await look(name, part);
    for (const [leaf, turnTo] of Object.entries(pages)) {
      await turnTo(player);
      await look(`${name}: ${leaf}`);
    }
    if (title) await player.byHand('close');
    if (isTyped) {
      await page.getByRole('alertdialog').waitFor();
      await look(`${name}: discarding`);
      await player.button('Discard').click();
    }
  }
}
