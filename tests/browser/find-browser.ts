import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { canInstallPackages, installPackages, onPath } from './engines/programs.ts';

const NAMES = [
  // It opens a page in half the time that a whole browser takes.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];

function installed() {
  const { ProgramFiles, LOCALAPPDATA, 'ProgramFiles(x86)': programFiles32 } = process.env;
  const onMac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
  );
  const onWindows = [ProgramFiles, programFiles32, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) =>
      ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map(
        (path) => join(folder, path),
      ),
    );
  return [...onPath(...NAMES), ...onMac, ...onWindows, chromium.executablePath()].find((path) =>
    existsSync(path),
  );
}

function install() {
  if (canInstallPackages()) return installPackages('chromium-headless-shell');
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
}

/** The path of a Chrome, Chromium or Edge. It gets one if there is none, and throws if it cannot. */
export function findBrowser() {
  const chosen = process.env.MAZEWALK_BROWSER;
  if (chosen && !existsSync(chosen))
    throw new Error(`MAZEWALK_BROWSER is ${chosen}, but there is no such file.`);
  const found = chosen || installed();
  if (found) return found;

  const advice =
    'The browser tests need Chrome, Chromium or Edge. Install one, or set MAZEWALK_BROWSER to its path.';
  try {
    install();
  } catch (cause) {
    throw new Error(advice, { cause });
  }
  if (!installed()) throw new Error(advice);
  return installed();
}
