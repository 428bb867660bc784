import { afterAll, afterEach, vi } from 'vitest';
import { pacing } from '../../src/games/warpath/view/pacing';
import { newBrowser } from '../files/browser-storage';

/** A real screen needs a page. This is as much of one as the store itself asks for. */
const SCREEN = {
  pacing,
  phasesOf: () => [],
  explain: (_, { id }) => ({ title: id, why: '' }),
  backdropOf: () => ({}),
  marksOf: () => [],
};

/** For the top of a test file that calls `openApp`. */
export function withoutAPage() {
  vi.doMock('../../src/registry/screens', async (real) => ({
    ...(await real()),
    loadScreen: async () => SCREEN,
  }));
  afterEach(() => vi.restoreAllMocks());
  afterAll(() => {
    vi.doUnmock('../../src/registry/screens');
    vi.unstubAllGlobals();
    vi.resetModules();
  });
}

/** The store and its storage, started afresh in a browser that holds this. */
export async function openApp(stored?) {
  await newBrowser(stored);
  const app = {
    ...(await import('../../src/files')),
    ...(await import('../../src/store/interface/notices')),
    ...(await import('../../src/store/settings/settings')),
    ...(await import('../../src/store/session/session')),
    ...(await import('../../src/store/autosave/autosave')),
    ...(await import('../../src/store/play/pace')),
    ...(await import('../../src/store/play/timeline')),
    ...(await import('../../src/store/library/open-campaign')),
    ...(await import('../../src/store/library/manage')),
    ...(await import('../../src/store/backup/spares')),
    ...(await import('../../src/store/backup/backup')),
    ...(await import('../../src/store/imports')),
  };
  const told = () =>
    app.useNotices
      .getState()
      .notices.map(({ text }) => text)
      .join('\n');
  return { ...app, told };
}
