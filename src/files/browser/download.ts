const LONGEST_STEM = 80;
/** A name has 255 bytes, less its ending and what a browser adds while it saves. */
const MOST_BYTES = 200;

/** Letters of any script, with their marks, and digits, so that the name is safe on every system. */
export function fileNameFrom(words: string, ending = 'json'): string {
  const plain = words
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize()
    .match(/([\p{L}\p{N}]\p{M}*)+/gu)
    ?.join('-');
  let stem = '';
  for (const { segment } of new Intl.Segmenter().segment(plain ?? '')) {
    const longer = stem + segment;
    if (longer.length > LONGEST_STEM || new TextEncoder().encode(longer).length > MOST_BYTES) break;
    stem = longer;
  }
  return `${stem.replace(/-$/, '') || 'warpath'}.${ending}`;
}

export function download(fileName: string, content: string | Blob): void {
  const blob =
    content instanceof Blob ? content : new Blob([content], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As 2026-12-30, by the player's own clock. */
export function localDate(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
