// The main flows in Chromium, Firefox and WebKit. `--project` chooses one, and `--grep @ci` a few tests.
import { defineConfig } from '@playwright/test';
import { BROWSERS } from './browsers.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './setup.ts',
  outputDir: '../../../test-results/engines',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  projects: Object.keys(BROWSERS).map((name) => ({ name })),
});
