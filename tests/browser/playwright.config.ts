import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { isFull } from '../support/full.ts';
import { findBrowser } from './find-browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  // They have a configuration of their own.
  testIgnore: 'engines/**',
  grepInvert: isFull ? undefined : /@full/,
  globalSetup: './setup.ts',
  outputDir: '../../test-results',
  reporter: [['list'], [fileURLToPath(new URL('last-step.ts', import.meta.url))]],
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    // These hold for `waitForEvent` too.
    actionTimeout: 30_000,
    navigationTimeout: 30_000,
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-gpu',
        '--disable-smooth-scrolling',
        // With hinting, the headless shell sets text wider than a whole browser does.
        '--font-render-hinting=none',
        // A test's page is closed before this compiler has earned back its time.
        '--js-flags=--no-maglev',
      ],
    },
  },
});
