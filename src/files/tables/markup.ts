import { tidy } from './draft';

const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    ndash: '–',
    mdash: '—',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
    hellip: '…',
    times: '×',
    minus: '−',
    deg: '°',
    frac12: '½',
    frac14: '¼',
    frac34: '¾',
    pound: '£',
    euro: '€',
    szlig: 'ß',
  }),
);
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    cedil: '\u0327',
  }),
);

function letterFor(reference: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  }
  const accent = ACCENTS.get(name.slice(1));
  return NAMED.get(name) ?? (accent ? name.charAt(0) + accent : reference);
}

/** The words that a piece of HTML shows. They are only ever used as text. */
export function wordsInHtml(html: string): string {
  return tidy(
    html
      .replace(/<\/?(?:p|br|div|li|tr|td|th|h\d|hr)\b[^<>]*>/gi, ' ')
      .replace(
        /<\/?(?:a|b|i|u|s|em|strong|span|sub|sup|ul|ol|img|code|font|table|thead|tbody|section|blockquote)(?:[ /][^<>]*)?>/gi,
        '',
      )
      .replace(/&(#?[a-z\d]{1,8});/gi, letterFor),
  );
}

/** Escaped marks become character references, so that nothing takes them for markup. */
export function withEscapesHidden(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) => `&#${mark.charCodeAt(0)};`);
}

/** The words that a line of Markdown shows. */
export function wordsInMarkdown(markdown: string): string {
  return wordsInHtml(
    withEscapesHidden(markdown)
      .replace(/\[\[([^[\]]+)\]\]/g, (_, link: string) => link.split(/\||&#124;/).at(-1) ?? '')
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
      .replace(/\*\*|__|`/g, '')
      .replace(/(?<![\p{L}\d])([*_])(?! )([^*_]+)\1(?![\p{L}\d])/gu, '$2'),
  );
}
