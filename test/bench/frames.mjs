import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { beginImport, choose, withPage } from './page.mjs';

const SIDE = 200;
const LARGEST = `?seed=1&width=${SIDE}&height=${SIDE}&villages=150&settlements=300&forts=50`;
const COLUMNS = { across: 25, down: 20 };
const PIECES = COLUMNS.across * COLUMNS.down;
/** A day's march, in squares, on any ground: so every column moves in every impulse. */
const MARCH = 10;
/** Each drag is in pixels, and takes a second. */
const DRAG = { across: 700, down: 450, count: 8 };
const LIMIT = 20;

const painted = (page) => page.locator('.map[data-painted="true"]').waitFor({ timeout: 120_000 });

const pointOf = (square) => ({ x: square % SIDE, y: Math.floor(square / SIDE) });
const away = ({ square }, { x, y }) => Math.hypot(pointOf(square).x - x, pointOf(square).y - y);

/** The middle and the size of the view, in squares, and the pixels to a square. */
function viewOf(page) {
  return page.locator('.map').evaluate((map) => {
    const scale = Number.parseFloat(map.style.getPropertyValue('--square'));
    const corner = map.querySelector('.tile-set').getBoundingClientRect();
    const { x, y, width, height } = map.getBoundingClientRect();
    return {
      x: (x + width / 2 - corner.x) / scale,
      y: (y + height / 2 - corner.y) / scale,
      width: width / scale,
      height: height / scale,
      scale,
    };
  });
}

/** Notes each frame's time, whether it had all its ground, and whether the pieces were redrawn. */
function recordFrames(page) {
  return page.evaluate(() => {
    const { dataset } = document.querySelector('.map');
    const frames = (window.recorded = []);
    const pen = document.querySelector('.crowd').getContext('2d');
    let isRedrawn = false;
    pen.clearRect = (...box) => {
      isRedrawn = true;
      CanvasRenderingContext2D.prototype.clearRect.apply(pen, box);
    };
    const note = (time) => {
      frames.push({ time, isPainted: dataset.painted === 'true', isRedrawn });
      isRedrawn = false;
      if (window.recorded === frames) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
}

function framesRecorded(page) {
  return page.evaluate(() => {
    const frames = window.recorded;
    window.recorded = undefined;
    return frames;
  });
}

function rowFor(what, frames, note) {
  const still = frames.filter(({ isRedrawn }) => !isRedrawn).length;
  if (still > frames.length / 5)
    throw new Error(`Nothing moved in ${still} of ${frames.length} frames.`);
  const gaps = frames.slice(1).map(({ time }, index) => time - frames[index].time);
  return {
    what: `Frames within ${LIMIT} ms ${what}`,
    value: (100 * gaps.filter((gap) => gap <= LIMIT).length) / gaps.length,
    unit: '%',
    atLeast: 95,
    note: `${gaps.length} frames, the longest ${Math.round(Math.max(...gaps))} ms; ${note}`,
  };
}

/** As a real mouse does, it reports by the clock, and never waits for the page. */
async function dragBy(input, from, by) {
  const report = (type, share) =>
    input.send('Input.dispatchMouseEvent', {
      type,
      x: from.x + by.x * share,
      y: from.y + by.y * share,
      button: 'left',
      clickCount: 1,
    });
  const reports = [report('mousePressed', 0)];
  const start = performance.now();
  for (let share = 0; share < 1;) {
    await sleep(8);
    share = Math.min(1, (performance.now() - start) / 1000);
    reports.push(report('mouseMoved', share));
  }
  await Promise.all([...reports, report('mouseReleased', 1)]);
}

/** Drags the map with the mouse, always toward the farther edges, and so onto new ground. */
async function pan(page) {
  const map = await page.locator('.map').boundingBox();
  const middle = { x: map.x + map.width / 2, y: map.y + map.height / 2 };
  const start = await viewOf(page);
  const across = (start.x < SIDE / 2 ? -1 : 1) * DRAG.across;
  const down = (start.y < SIDE / 2 ? -1 : 1) * DRAG.down;

  const input = await page.context().newCDPSession(page);
  await recordFrames(page);
  for (let drag = 0; drag < DRAG.count; drag++) {
    const by = drag % 2 === 0 ? { x: across, y: 0 } : { x: 0, y: down };
    await dragBy(input, { x: middle.x - by.x / 2, y: middle.y - by.y / 2 }, by);
  }
  const frames = await framesRecorded(page);

  const end = await viewOf(page);
  const pixels = Math.round(end.scale * (Math.abs(end.x - start.x) + Math.abs(end.y - start.y)));
  if (pixels < (0.9 * DRAG.count * (DRAG.across + DRAG.down)) / 2)
    throw new Error(`The map moved only ${pixels} pixels.`);
  await painted(page);
  const bare = frames.filter(({ isPainted }) => !isPainted).length;
  const note = `${pixels} pixels; ground still to be painted showed in ${bare}`;
  return rowFor('while panning a 200 x 200 map', frames, note);
}

/** The same country, with a block of columns about the middle fort, all bound for the farthest. */
function withColumns(scenario) {
  const { ground, places, figures } = scenario;
  const middle = { x: SIDE / 2, y: SIDE / 2 };
  const forts = places
    .filter(({ kind }) => kind === 'fort')
    .toSorted((a, b) => away(a, middle) - away(b, middle));
  const [fort, goal] = [forts[0], forts.at(-1)];
  const [from, to] = [pointOf(fort.square), pointOf(goal.square)];
  // Set back by half a march, so as to be in view from first to last.
  const left = from.x - Math.floor((COLUMNS.across + Math.sign(to.x - from.x) * MARCH) / 2);
  const top = from.y - Math.floor((COLUMNS.down + Math.sign(to.y - from.y) * MARCH) / 2);
  const forces = Array.from({ length: PIECES }, (_, index) => ({
    kind: index % 3 === 0 ? 'militia' : 'regulars',
    commander: `Captain ${index + 1}`,
    home: null,
    square: (top + Math.floor(index / COLUMNS.across)) * SIDE + left + (index % COLUMNS.across),
    strength: 30 + (index % 150),
    rangers: index % 5 === 0,
    order: { kind: 'defend', target: goal.id },
  }));
  const speeds = Object.keys(figures).filter((name) => /^(troops|woodsmen)/.test(name));
  // A lake would take no column, and a town or a border would stop the march for a roll.
  return {
    ...scenario,
    ground: { ...ground, terrain: ground.terrain.map((row) => row.replaceAll('~', '.')) },
    places: [fort, ...places.filter((place) => away(place, from) > COLUMNS.across + MARCH)],
    forces,
    figures: {
      ...figures,
      ...Object.fromEntries(speeds.map((name) => [name, MARCH])),
      diagonal: 1,
      riverDelay: 0,
    },
  };
}

async function musterColumns(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, /Export.*scenario/),
  ]);
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const buffer = Buffer.from(JSON.stringify({ ...file, scenario: withColumns(file.scenario) }));
  const chooser = await beginImport(page);
  await chooser.setFiles({ name: 'columns.json', mimeType: 'application/json', buffer });
  await page.getByText('Opened “columns.json”').waitFor({ timeout: 120_000 });
}

/** The square of each column that is in view, by its id. */
async function columnsInView(page) {
  const view = await viewOf(page);
  const columns = await page
    .locator('[data-kind="regulars"], [data-kind="militia"]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.piece, Number(dataset.square)]));
  const isInView = ({ x, y }) =>
    Math.abs(x + 0.5 - view.x) < view.width / 2 && Math.abs(y + 0.5 - view.y) < view.height / 2;
  return new Map(columns.filter(([, square]) => isInView(pointOf(square))));
}

/** One whole phase of marches at the usual speed, with the rules' own work between the steps. */
async function march(page) {
  await musterColumns(page);
  const phase = page.locator('.phases [aria-current]');
  const idle = page.locator('.tray-actions .primary[aria-disabled="false"]');
  const stepPhase = page.locator('[aria-label="Step one phase"]');
  await page.getByRole('button', { name: 'Follow the action' }).click();
  await page.getByRole('button', { name: 'Zoom out' }).click();
  await page.getByLabel('Speed').selectOption('Instant');
  for (const name of ['Choose…', 'Tick all', 'Close']) {
    await page.getByRole('button', { name, exact: true }).click();
  }
  while ((await phase.textContent()) !== 'Responses') {
    await stepPhase.click();
    await idle.waitFor();
  }
  await page.getByLabel('Speed').selectOption('Steady');
  await painted(page);
  const before = await columnsInView(page);

  await recordFrames(page);
  await stepPhase.click();
  await page.evaluate(async () => {
    const button = document.querySelector('.tray-actions .primary');
    do await new Promise((wake) => setTimeout(wake, 50));
    while (button.ariaDisabled === 'true');
  });
  const frames = await framesRecorded(page);

  const after = [...(await columnsInView(page))];
  const moved = after.filter(([id, square]) => before.has(id) && before.get(id) !== square).length;
  if (moved < PIECES) throw new Error(`Only ${moved} pieces moved within the view.`);
  const note = `${moved} columns, all in view, marched ${MARCH} squares`;
  return rowFor(`while ${PIECES} pieces move`, frames, note);
}

export async function measure({ browser, address }) {
  return withPage(browser, async (page) => {
    await page.goto(address + LARGEST);
    await painted(page);
    // The first visit also fills the offline cache, once.
    await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
    const panning = await pan(page);
    return [await march(page), panning];
  });
}
