// Playwright cannot drive an ordinary Firefox. Puppeteer drives that and Chromium alike.
import { launch, type LaunchOptions } from 'puppeteer-core';
import type { Browser } from './driver.ts';

export async function launchWithPuppeteer(options: LaunchOptions): Promise<Browser> {
  const browser = await launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
  return {
    close: () => browser.close(),
    async newTab() {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const faults = [];
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      return {
        faults: async () => faults,
        async selectAll() {
          const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
          await page.keyboard.down(modifier);
          await page.keyboard.press('a');
          await page.keyboard.up(modifier);
        },
        goto: (address) => page.goto(address),
        reload: () => page.reload(),
        evaluate: (run, ...args) => page.evaluate(run, ...args),
        click: (x, y) => page.mouse.click(x, y),
        press: (key) => page.keyboard.press(key),
        type: (text) => page.keyboard.type(text),
        upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
        close: () => context.close(),
      };
    },
  };
}
