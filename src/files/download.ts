/** Letters and digits of any script, so that the name is safe on every system. */
export function fileNameFrom(words: string, ending = 'json'): string {
  const stem = words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 80)
    .replace(/^-|-$/g, '');
  return `${stem || 'warpath'}.${ending}`;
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
