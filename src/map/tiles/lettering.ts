export const PERIOD_FACE = 'IM Fell English';

export function periodFont(pixels: number, isItalic = false): string {
  return `${isItalic ? 'italic ' : ''}${pixels}px "${PERIOD_FACE}", Georgia, serif`;
}

/** A canvas never redraws for a late font. If it cannot be had, the fallback face will do. */
export async function periodFontLoaded(): Promise<void> {
  await Promise.allSettled([false, true].map((it) => document.fonts.load(periodFont(16, it))));
}
