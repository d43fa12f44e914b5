/**
 * Runs in the page. Scrolls to each phrase as a reader would, chooses it, and lists what is wrong.
 * `share` is how far down the room for text the reader has the phrase.
 * `searches` has, for each phrase, the index of the search that it names, `all`, or -1.
 */
export async function faultsOfPhrases({ share, searches }) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const boxOf = (element) => element.getBoundingClientRect();
  const isWithin = (box, outer) =>
    box.top >= outer.top - 1 &&
    box.left >= outer.left - 1 &&
    box.bottom <= outer.bottom + 1 &&
    box.right <= outer.right + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOnTop = ({ left, top, width, height }, owner) =>
    [0.1, 0.5, 0.9].every((part) =>
      owner.contains(
        document.elementFromPoint(left + 2 + (width - 4) * part, top + 2 + (height - 4) * part),
      ),
    );
  const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const PARTS = {
    board: '.picture, .shows-view > .view',
    sentence: '.sentence',
    controls: '.controls',
  };

  const faults = [];
  /** The players that open on one search. */
  const tabbed = new Set();
  const phrases = [...document.querySelectorAll('a.phrase')];
  if (phrases.length !== searches.length) faults.push('the page and its source differ in phrases');
  for (const [index, phrase] of phrases.entries()) {
    const player = document.querySelector(phrase.hash);
    const fault = (text) => faults.push(`${phrase.hash} "${phrase.textContent}": ${text}`);
    const isBeside = boxOf(player).left >= boxOf(phrase).right;
    const roomTop = isBeside ? 0 : player.offsetHeight + 8;
    const room = innerHeight - roomTop - boxOf(phrase).height;
    scrollBy(0, boxOf(phrase).top - roomTop - room * share);
    // A reader who sees a player coming up from below scrolls on until it is all there.
    if (isBeside) scrollBy(0, Math.max(0, boxOf(player).bottom - innerHeight));

    const words = new Range();
    words.selectNodeContents(phrase);
    const place = () => [scrollY, ...[...words.getClientRects()].flatMap(({ x, y }) => [x, y])];
    const before = place().join();
    const lanesShown = () =>
      [...player.querySelectorAll('.lane')].map((lane) => lane.checkVisibility());
    const shownBefore = lanesShown();
    if (shownBefore.includes(false)) tabbed.add(player);
    phrase.click();
    await frame();

    if (place().join() !== before) fault('the page or the text moved');
    const search = searches[index];
    const switches = search !== -1 && tabbed.has(player);
    const expected = shownBefore.map((was, i) => (switches ? [i, 'all'].includes(search) : was));
    if (lanesShown().join() !== expected.join()) fault('the wrong search is shown');
    if (phrase.ariaCurrent !== 'step') fault('it is not marked');
    for (const line of words.getClientRects())
      if (line.width > 4 && !(isWithin(line, screen) && isOnTop(line, phrase)))
        fault('it is off the screen or covered');

    const seen = [];
    for (const [name, selector] of Object.entries(PARTS)) {
      const boxes = [...player.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }))
        .map(boxOf);
      if (boxes.length === 0) fault(`no ${name} is shown`);
      for (const box of boxes) {
        if (!isWithin(box, screen) || !isWithin(box, boxOf(player))) fault(`${name}: cut off`);
        else if (!isOnTop(box, player) || seen.some((other) => overlap(box, other)))
          fault(`${name}: covered`);
        seen.push(box);
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page is too wide');
  return faults;
}
