// The parts of a service worker's global scope that are used here. TypeScript's own types for it clash with the DOM's.
import type { Visit } from '../file-list.ts';

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  readonly clientId: string;
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  message: ExtendableEvent & { readonly data: Visit; readonly source: { readonly id: string } };
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly navigator: Navigator & { readonly connection?: { readonly saveData?: boolean } };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
}

export const worker = self as unknown as WorkerScope;
/** The address of the site's top folder. */
export const SITE = worker.registration.scope;

export const addressOf = (name: string): string =>
  SITE + name.split('/').map(encodeURIComponent).join('/');
