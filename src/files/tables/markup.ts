import { decodeHTMLStrict } from 'entities/decode';
import { tidy } from './raw-table';

/** The words that a piece of HTML shows. They are only ever used as text. */
export function wordsInHtml(html: string): string {
  const untagged = html
    .replace(/<\/?(?:p|br|div|li|tr|td|th|h\d|hr)\b[^<>]*>/gi, ' ')
    .replace(
      /<\/?(?:a|b|i|u|s|em|strong|span|sub|sup|ul|ol|img|code|font|table|thead|tbody|section|blockquote)(?:[ /][^<>]*)?>/gi,
      '',
    );
  return tidy(decodeHTMLStrict(untagged));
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
