// The script in each page that starts the service worker.
import type { SiteLanguage } from '../languages/site-language.ts';
import { WORKER_FILE, type Visit } from './file-list.ts';

/** After the page has loaded, so that the worker's downloads do not slow it. */
const DELAY_MS = 1000;
export const REGISTRATION = /<script data-offline>.*?<\/script>\n/;

/**
 * A folder can have only one worker, so another program's is left in place. `serviceWorker.ready` is not used,
 * since it may give the worker of a course in the folder above. A browser may refuse, and the site works without.
 */
export function registration({ root, folder }: SiteLanguage, digest: string): string {
  const visit: Visit = { folder, digest };
  const code = `if(location.protocol!='file:')addEventListener('load',()=>setTimeout(async()=>{try{
    const s=navigator.serviceWorker,u=new URL('${root}${WORKER_FILE}',location).href,o=await s.getRegistration(u);
    if(o?.active&&o.scope+'${WORKER_FILE}'==u&&o.active.scriptURL!=u)return;
    const r=await s.register(u);
    (r.active??r.waiting??r.installing).postMessage(${JSON.stringify(visit)})
    }catch{}},${DELAY_MS}))`;
  return `<script data-offline>${code.replace(/\n */g, '')}</script>\n`;
}
