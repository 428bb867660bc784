import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/theme.css';
import './styles/base.css';
import { keepFocus } from '../controls/keep-focus';
import { App } from './App';
import { followAppearance } from './browser/appearance';
import { boot } from './boot';
import { ignoreDoublePresses } from './browser/double-press';
import { listenForDrops } from './browser/drops';
import { listenForKeys } from './browser/keys';
import { allowTranslation } from './browser/translation';
import { guardTypedWork, watchForMissingParts, watchForUpdates } from './browser/updates';
// The default game is in the first script, which saves a first visit two round trips.
// oxlint-disable-next-line warpath/layers -- Through its index.ts, the build would drop it as unused.
import '../games/warpath/game';
import '../games/warpath/view/screen';

// In a browser that is too old, public/old-browser.js has taken the root for its message.
const root = document.querySelector('#app');
if (root) {
  ignoreDoublePresses();
  allowTranslation();
  followAppearance();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  watchForMissingParts();
  guardTypedWork();
  listenForKeys();
  keepFocus();
  listenForDrops();
  // Filling the offline cache would compete with the first map, for the network and the processor.
  void boot().then(() => setTimeout(() => void watchForUpdates(), 1000));
}
