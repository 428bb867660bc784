import { describe, expect, it } from 'vitest';
import { decodeText, encodingChoices, UnknownEncoding } from '../../src/files';

const bytes = (hex) => Buffer.from(hex, 'hex');
const RAIN = bytes('c4eee6e4fc');

describe('decoding', () => {
  it.each([
    ['windows-1251', 'c4eee6e4fc', 'Дождь'],
    ['windows-1250', '8c6e696567', 'Śnieg'],
    ['shift_jis', '90b082ea', '晴れ'],
    ['windows-1252', '80929c', '€’œ'],
    ['latin1', '4775e9', 'Gué'],
    ['utf-16le', '47007500', 'Gu'],
  ])('refuses %s until it is named', (encoding, hex, text) => {
    expect(() => decodeText(bytes(hex))).toThrow(UnknownEncoding);
    expect(decodeText(bytes(hex), encoding)).toBe(text);
  });

  it.each(['efbbbfc3a9', 'fffee900', 'feff00e9'])('obeys the mark in %s over a name', (hex) => {
    expect([decodeText(bytes(hex)), decodeText(bytes(hex), 'windows-1251')]).toEqual(['é', 'é']);
  });

  it.each([
    ['efbbbfc3', undefined, 'marked as UTF-8, but is damaged or cut short'],
    ['fffee900e9', undefined, 'marked as UTF-16le'],
    ['90b082', 'shift_jis', 'It is not shift_jis text'],
    ['255044462de2e3', undefined, 'It is a PDF'],
    ['d0cf11e0a1b1', 'windows-1252', 'It is a workbook'],
    ['ffd8ffe0', undefined, 'It is a picture'],
  ])('puts nothing in place of the bad bytes in %s', (hex, encoding, cause) => {
    expect(() => decodeText(bytes(hex), encoding)).toThrow(cause);
  });
});

describe('the choice of encodings', () => {
  it.each([
    [['ru'], 'windows-1251'],
    [['sr'], 'windows-1251'],
    [['sr-Latn-RS'], 'windows-1250'],
    [['pl-PL', 'en'], 'windows-1250'],
    [['hi', 'tr'], 'windows-1254'],
    [['ja'], 'shift_jis'],
    [['zh-CN'], 'gb18030'],
    [['zh-TW'], 'big5'],
    [['ko'], 'euc-kr'],
    [['en-GB', 'ru'], 'windows-1252'],
    [[], 'windows-1252'],
  ])('begins for %j with %s', (languages, encoding) => {
    expect(encodingChoices(bytes('c4c4'), languages)[0].encoding).toBe(encoding);
  });

  it('shows the words in which they differ, however far down', () => {
    const file = Buffer.concat([Buffer.from(`${'1,Sun\n'.repeat(500)}2,`), RAIN]);
    const [cyrillic, western] = encodingChoices(file, ['uk']);
    expect([cyrillic.preview, western.preview]).toEqual(['2,Дождь', '2,Äîæäü']);
  });

  it('leaves out those in which the file is not text', () => {
    const choices = encodingChoices(Buffer.from('1 Sun', 'utf16le'), ['en']);
    expect(choices.map(({ encoding }) => encoding)).toEqual(['utf-16le', 'utf-16be']);
    expect(choices[0].preview).toBe('1 Sun');
  });
});
