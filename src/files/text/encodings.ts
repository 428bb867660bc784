import { decodeText, UnknownEncoding } from './decode';

// The encodings that a player may choose between, and how the file reads in each.

/** Each with the languages, or scripts, for which Windows or a Mac saves in it. */
const ENCODINGS: [encoding: string, name: string, languages: string][] = [
  [
    'windows-1252',
    'Western European',
    'en de fr es it pt nl sv da nb nn no fi is ca eu gl ga af id ms',
  ],
  ['windows-1250', 'Central European', 'pl cs sk hu sl hr bs ro sq sr-Latn'],
  ['windows-1251', 'Cyrillic', 'Cyrl'],
  ['shift_jis', 'Japanese', 'Jpan'],
  ['gb18030', 'Simplified Chinese', 'Hans'],
  ['big5', 'Traditional Chinese', 'Hant'],
  ['euc-kr', 'Korean', 'Kore'],
  ['windows-1253', 'Greek', 'Grek'],
  ['windows-1254', 'Turkish', 'tr az-Latn'],
  ['windows-1257', 'Baltic', 'lt lv et'],
  ['windows-1255', 'Hebrew', 'Hebr'],
  ['windows-1256', 'Arabic', 'Arab'],
  ['windows-874', 'Thai', 'Thai'],
  ['windows-1258', 'Vietnamese', 'vi'],
  ['macintosh', 'Western European, on a Mac', ''],
  ['iso-8859-2', 'Central European, on Unix', ''],
  ['koi8-r', 'Cyrillic, on Unix', ''],
  ['ibm866', 'Cyrillic, in DOS', ''],
  ['euc-jp', 'Japanese, on Unix', ''],
  ['utf-16le', 'Unicode', ''],
  ['utf-16be', 'Unicode, big end first', ''],
];

const PREVIEW_PIECES = 4;

export interface EncodingChoice {
  encoding: string;
  name: string;
  preview: string;
}

/** The first few places where encodings differ: the words round a letter that is not ASCII. */
function previewOf(text: string): string {
  const pieces: string[] = [];
  for (const { index, 0: rest } of text.matchAll(/\P{ASCII}[^\r\n"]{0,40}/gu)) {
    const before = /[^\r\n"]*$/.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
    if (pieces.push(before + rest) === PREVIEW_PIECES) break;
  }
  return pieces.join(' · ') || text.slice(0, 100);
}

/** Those in which the bytes are text at all, with the likeliest for the player's languages first. */
export function encodingChoices(bytes: Uint8Array, languages: readonly string[]): EncodingChoice[] {
  const likely = languages.flatMap((tag) => {
    // On Linux a browser may give a tag such as "en-US@posix".
    const { language, script = '' } = new Intl.Locale(tag.replace(/@.*/, '')).maximize();
    const keys = [language, script, `${language}-${script}`];
    return ENCODINGS.filter(([, , used]) =>
      used.split(' ').some((key) => key && keys.includes(key)),
    );
  });
  return [...new Set([...likely, ...ENCODINGS])].flatMap(([encoding, name]) => {
    try {
      return [{ encoding, name, preview: previewOf(decodeText(bytes, encoding)) }];
    } catch (error) {
      if (error instanceof UnknownEncoding) return [];
      throw error;
    }
  });
}
