import { create } from 'zustand';
import { useSettings } from '../../store/settings/settings';

const EVENING = matchMedia('(prefers-color-scheme: dark)');
/** In pixels, with text at its usual size: the most that cannot show the tray and the chronicle. */
const COMPACT = { width: 900, height: 640 };
/** The least room in which the bars above and below the map keep to their lines. */
const BARS = { width: 380, height: 640 };
/** The least width at which a sheet below the map has room for two pages. */
const BROAD = 740;

export const useLayout = create(() => ({ isCompact: false, isBroad: false }));

function dress(): void {
  const { theme, textSize } = useSettings.getState();
  const { dataset, style, clientWidth: width, clientHeight: height } = document.documentElement;
  const room = Math.max(1, Math.min(width / BARS.width, height / BARS.height));
  dataset.theme = theme === 'system' ? (EVENING.matches ? 'dark' : 'light') : theme;
  style.setProperty('--text-size', String(textSize));
  style.setProperty('--bar-size', String(Math.min(1, room / textSize)));
  // A media query knows nothing of the text's size.
  const isCompact = width <= COMPACT.width * textSize || height <= COMPACT.height * textSize;
  const isBroad = isCompact && height >= width && width >= BROAD * textSize;
  useLayout.setState({ isCompact, isBroad });
}

/** Call it before the first render. Until then the page is bare wood, which suits either theme. */
export function followAppearance(): void {
  dress();
  useSettings.subscribe(dress);
  EVENING.addEventListener('change', dress);
  addEventListener('resize', dress);
}
