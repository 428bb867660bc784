import react from '@vitejs/plugin-react';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

/** public/old-browser.js turns away the older ones, and docs/playing.md says what they lack. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'];

/** Nothing from outside. Inline styles are for the dialogs, which add a rule to lock scrolling. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const UNUSED_LEAFLET =
  /leaflet\/src\/(control\/|layer\/(index|tile\/|GeoJSON|Popup|Tooltip|DivOverlay|VideoOverlay))/;

/** Leaflet is published as one piece. From its source, the parts that no map here uses fall away. */
const lighterLeaflet: Plugin = {
  name: 'lighter-leaflet',
  apply: 'build',
  config: () => ({
    resolve: { alias: [{ find: /^leaflet$/, replacement: 'leaflet/src/Leaflet.js' }] },
  }),
  transform: (code, id) => (UNUSED_LEAFLET.test(id) ? { code, moduleSideEffects: false } : null),
};

/** The map cannot be printed without its fonts, so they are fetched alongside the script. */
const earlyFonts: Plugin = {
  name: 'early-fonts',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /-latin-(400|wght)-.*\.woff2$/.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', href: `./${file}`, crossorigin: true },
        injectTo: 'head',
      })),
};

function offline(): PluginOption {
  return VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    manifest: {
      name: 'Warpath',
      short_name: 'Warpath',
      description: 'An enemy and an umpire for the solo wargamer.',
      theme_color: '#2b2119',
      background_color: '#2b2119',
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,json,txt}'],
      clientsClaim: true,
    },
  });
}

/** Loading one of these does nothing, so what an `index.ts` only passes on can be left out. */
const PLAIN_MODULE =
  /src\/(engine|terrain|battle|skirmish|files|games)\/(?![^/]+\/view\/|warpath\/game\.ts)/;

const rolldownOptions = {
  treeshake: {
    moduleSideEffects: [{ test: PLAIN_MODULE, sideEffects: false }],
    // Radix passes each of its functions to this, which would keep the unused ones.
    manualPureFunctions: ['__name'],
  },
  // A module may be fetched late by one importer, and had from the start by another.
  checks: { ineffectiveDynamicImport: false },
};

/**
 * Left alone, Node 20 spends a quarter of the tests' time on optimising code that is not called
 * again. Later versions have a quicker compiler for that, and no such flag.
 */
const TEST_FLAGS = [
  '--max-semi-space-size=64',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1500000'] : []),
];

/** `vite build` makes the app, and `vite build --ssr` the command that serves it. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: isSsrBuild
    ? []
    : [react(), contentSecurityPolicy, lighterLeaflet, earlyFonts, offline()],
  worker: { format: 'es' as const, rolldownOptions },
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? {
        outDir: 'dist/cli',
        copyPublicDir: false,
        license: { fileName: 'third-party-notices.txt' },
        rolldownOptions: { ...rolldownOptions, input: 'src/cli/warpath.ts' },
      }
    : {
        outDir: 'dist/app',
        target: OLDEST_BROWSERS,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 800,
        rolldownOptions: {
          ...rolldownOptions,
          // It is compiled alongside the first script, and is not fetched again with each update.
          output: {
            codeSplitting: {
              groups: [
                { name: 'react', test: /react-dom-client/ },
                { name: 'first', tags: ['$initial' as const] },
              ],
            },
          },
        },
        license: { fileName: 'third-party-notices.txt' },
      },
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    chaiConfig: { truncateThreshold: 400 },
    maxWorkers: 2,
    isolate: false,
    execArgv: TEST_FLAGS,
  },
}));
