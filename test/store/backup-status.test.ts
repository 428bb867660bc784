import { expect, it } from 'vitest';
import { isBackupDue } from '../../src/store/autosave/backup-status';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const NOW = 100 * DAY;
const ago = (time) => NOW - time;

const anEvening = {
  backedUpAt: null,
  changes: 10,
  changedAt: ago(20 * MINUTE),
  putOffAt: null,
  fileName: null,
  fileTrouble: null,
};

it.each([
  ['after twenty minutes of play', {}, true],
  ['in the first minutes, however quick', { changes: 900, changedAt: ago(19 * MINUTE) }, false],
  ['for a roll or two', { changes: 9 }, false],
  ['for a roll or two, the next day', { changes: 1, changedAt: ago(DAY / 2) }, true],
  ['with nothing to lose', { changes: 0, changedAt: null }, false],
  ['soon after a backup', { backedUpAt: ago(3 * DAY - 1) }, false],
  ['three days after a backup', { backedUpAt: ago(3 * DAY) }, true],
  ['soon after Not now', { putOffAt: ago(3 * DAY - 1) }, false],
  ['three days after Not now', { putOffAt: ago(3 * DAY) }, true],
  ['while a file is kept up to date', { fileName: 'a.json' }, false],
  ['when that file falls behind', { fileName: 'a.json', fileTrouble: 'Gone.' }, true],
])('whether a backup is asked for %s', (_, status, isDue) => {
  expect(isBackupDue({ ...anEvening, ...status }, true, NOW)).toBe(isDue);
});

it('asks for none where the browser has promised to keep the library', () => {
  expect(isBackupDue(anEvening, false, NOW)).toBe(false);
});
