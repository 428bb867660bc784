import { defineConfig } from '@playwright/test';
import { findChromium } from './test/browser/chromium';

// Found once, and handed to the workers, which read this file again.
process.env.WARPATH_CHROMIUM ||= findChromium();

/** A test's page is left too soon to gain by optimising any but its busiest code. */
const SHORT_VISITS = [
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=30000',
  '--min-semi-space-size=16',
  '--no-flush-bytecode',
];

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // The smallest that has the desktop layout. Without a GPU, painting is most of a test's time.
    viewport: { width: 960, height: 660 },
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.WARPATH_CHROMIUM,
      args: ['--disable-gpu', '--disable-quic', `--js-flags=${SHORT_VISITS.join(' ')}`],
    },
  },
});
