import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REGISTRATION } from '../../../src/site/offline/registration.ts';
import { recordFaults } from './webkit.ts';

/** Copies the built course, and has each page of the copy record its errors. */
export default function setup() {
  const site = mkdtempSync(join(tmpdir(), 'mazewalk-engines-'));
  cpSync('dist/site', site, { recursive: true });
  const pages = readdirSync(site, { recursive: true }).filter((name) => name.endsWith('.html'));
  for (const path of pages.map((name) => join(site, name))) {
    const html = readFileSync(path, 'utf8');
    // The service worker refuses any other file that has been changed.
    if (!REGISTRATION.test(html)) continue;
    writeFileSync(
      path,
      html.replace(/<meta charset.*?>/, (tag) => `${tag}<script>(${recordFaults})()</script>`),
    );
  }
  process.env.COPIED_COURSE = site;
  return () => rmSync(site, { recursive: true });
}
