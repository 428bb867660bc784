import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

/** `vite build` makes the app, and `vite build --ssr` the command that serves it. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? {
        outDir: 'dist/cli',
        copyPublicDir: false,
        rolldownOptions: { input: 'src/cli/warpath.ts' },
      }
    : { outDir: 'dist/app', assetsInlineLimit: 0 },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
}));
