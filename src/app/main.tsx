import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './theme.css';
import './base.css';
import { keepFocus } from '../ui/keep-focus';
import { App } from './App';
import { followAppearance } from './appearance';
import { boot } from './boot';
import { ignoreDoublePresses } from './double-press';
import { listenForDrops } from './drops';
import { listenForKeys } from './keys';
import { allowTranslation } from './translation';
import { guardTypedWork, watchForMissingParts, watchForUpdates } from './updates';
import '../games/first';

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
