// Language tags, such as `ru` or `zh-CN`.

/** Each has a folder of catalogues here. */
export const BUILT_IN_LANGUAGES = ['en', 'zh', 'ru'] as const;

/** A tag's language and script: `zh-Hans` for zh, zh-CN and ZH, but `zh-Hant` for zh-TW. */
export function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** The one of `tags` that a reader of `wanted` can read: the same tag, or else the same language and script. */
export function closestTag<Tag extends string>(
  wanted: string,
  tags: readonly Tag[],
): Tag | undefined {
  const writing = writingOf(wanted);
  const readable = tags.filter((tag) => writing && writingOf(tag) === writing);
  return readable.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ?? readable[0];
}
