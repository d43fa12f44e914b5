/** Lets the arrow keys choose along a list of tabs, which is one stop for the Tab key. */
export function moveAmongTabs(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
  const tabs = [...event.currentTarget.parentElement!.querySelectorAll('button')];
  const from = tabs.indexOf(event.currentTarget);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tab = tabs.at(to % tabs.length)!;
  tab.click();
  tab.focus();
}
