import { existsSync } from 'node:fs';
import { findBrowser } from '../find-browser.ts';
import { canInstallPackages, installPackages, onPath } from './programs.ts';
import { launchWithPuppeteer } from './puppeteer.ts';
import { launchWebKit } from './webkit.ts';

/** `programs` gives the paths that `launch` needs, and `packages` are Debian's for them. */
export const BROWSERS = {
  Chromium: {
    packages: ['chromium-headless-shell'],
    programs: () => [findBrowser()],
    launch: (executablePath) =>
      // Root cannot start Chromium's own sandbox. Playwright starts it this way too.
      launchWithPuppeteer({ executablePath, args: ['--no-sandbox', '--disable-gpu'] }),
  },
  Firefox: {
    packages: ['firefox-esr'],
    programs: () => [
      [
        ...onPath('firefox-esr', 'firefox'),
        '/Applications/Firefox.app/Contents/MacOS/firefox',
      ].find(existsSync),
    ],
    launch: (executablePath) => launchWithPuppeteer({ browser: 'firefox', executablePath }),
  },
  WebKit: {
    packages: ['webkit2gtk-driver', 'xvfb'],
    programs: () => ['WebKitWebDriver', 'Xvfb'].map((name) => onPath(name).find(existsSync)),
    launch: launchWebKit,
  },
};

/** Starts a browser. If it is missing and cannot be installed, this says so and gives nothing. */
export async function launch(name) {
  const { packages, programs, launch: start } = BROWSERS[name];
  if (!programs().every(Boolean)) {
    if (!canInstallPackages()) {
      const command = `apt-get install ${packages.join(' ')}`;
      return console.warn(`${name} is missing, so its tests are skipped. On Debian: ${command}`);
    }
    installPackages(...packages);
  }
  return start(...programs());
}
