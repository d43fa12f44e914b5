// Finds leaks with weak references, so that a small board is enough and no size has to be judged.

/** Runs in the page. Runs keep their steps in Int32Arrays, so those stand for them. */
function watchInPage() {
  const watched = (window.watched = { arrays: [], elements: [], isOn: true });
  const note = (list, object) => watched.isOn && list.push(new WeakRef(object));
  window.Int32Array = new Proxy(Int32Array, {
    construct(target, args) {
      const array = new target(...args);
      note(watched.arrays, Object.assign(array, { madeAt: new Error().stack }));
      return array;
    },
  });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.removedNodes]))
      if (node instanceof Element) note(watched.elements, node);
  }).observe(document.body, { childList: true, subtree: true });
}

/** Watches the arrays that the page makes and the elements that it removes, until `stop`. */
export async function watchForLeaks(page) {
  await page.evaluate(watchInPage);
  return {
    stop: () => page.evaluate(() => void (window.watched.isOn = false)),
    /** Those that are still in memory once garbage is collected. An array is given by the call stack that made it. */
    async held() {
      await page.requestGC();
      return page.evaluate(() => {
        const alive = (list) => list.flatMap((each) => each.deref() ?? []);
        const { arrays, elements } = window.watched;
        return {
          arrays: alive(arrays).map(({ madeAt }) => madeAt),
          elements: alive(elements)
            .filter((element) => !element.isConnected)
            .map((element) => element.cloneNode().outerHTML),
        };
      });
    },
  };
}
