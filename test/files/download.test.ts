import { afterEach, expect, it, vi } from 'vitest';
import { fileNameFrom, localDate } from '../../src/files';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['प्लासी की लड़ाई', 'प्लासी-की-लड़ाई'],
  ['İzmir', 'i\u0307zmir'],
  ['Que\u0301bec', 'québec'],
  ['ศึกบางระจัน', 'ศึกบางระจัน'],
  ['⚔️ Fort/Pitt: 2 ', 'fort-pitt-2'],
  ['../..', 'warpath'],
])('“%s” is saved as “%s”', (words, stem) => expect(fileNameFrom(words)).toBe(`${stem}.json`));

it('cuts a long name between letters, within what a disk allows', () => {
  expect(fileNameFrom('a'.repeat(79) + ' b')).toBe(`${'a'.repeat(79)}.json`);
  expect(fileNameFrom('की'.repeat(100))).toBe(`${'की'.repeat(33)}.json`);
  expect(fileNameFrom(`a${'𠮷'.repeat(100)}`)).toBe(`a${'𠮷'.repeat(39)}.json`);
});

it('dates a Los Angeles evening by its own clock', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(localDate(new Date('2027-01-01T04:00:00Z'))).toBe('2026-12-31');
});
