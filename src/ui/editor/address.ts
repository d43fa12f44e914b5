import { ifStorageAllows } from '../common/storage.ts';

/** The part of the page's address that holds a link's board. */
export interface Address {
  read(isLoading: boolean): string;
  replace(hash: string): void;
  /** Adds to the browser's history, so that Back returns to the link. */
  clear(): void;
}

// A reload takes the address as it was when it began, and a large board's new one may come later.
// So the tab notes each change of address, for the reloaded page to catch up with.
const KEY = 'mazewalk.playground.address';

export const PAGE_ADDRESS: Address = {
  read(isLoading) {
    const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    ifStorageAllows(() => {
      const [from, to] = sessionStorage.getItem(KEY)?.split(' ') ?? [];
      sessionStorage.removeItem(KEY);
      if (isLoading && entry?.type === 'reload' && from === location.hash)
        history.replaceState(null, '', to);
    });
    return location.hash;
  },
  replace(hash) {
    ifStorageAllows(() => sessionStorage.setItem(KEY, `${location.hash} ${hash}`));
    history.replaceState(null, '', hash);
  },
  clear() {
    history.pushState(null, '', location.pathname + location.search);
  },
};
