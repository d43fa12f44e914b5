// The track that a reader follows is named only in the address, as in `bfs.html?track=ai-search`.
import type { Track } from '../course.ts';

/** A lesson's address, which keeps to the track if the lesson is on it. */
export function lessonAddress(slug: string, track?: Track): string {
  return `${slug}.html${track?.lessons.includes(slug) ? `?track=${track.id}` : ''}`;
}

/** The track that this page's address names, if the lesson is on it. */
export function followedTrack(tracks: readonly Track[], slug: string): Track | undefined {
  const id = new URLSearchParams(location.search).get('track');
  return tracks.find((track) => track.id === id && track.lessons.includes(slug));
}

/** Makes the links in a lesson's text keep to the track too. */
export function keepLinksOn(track: Track): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('article a[href]')) {
    const isTo = (slug: string): boolean =>
      link.href.split('#')[0] === new URL(`${slug}.html`, location.href).href;
    if (track.lessons.some(isTo)) link.search = `track=${track.id}`;
  }
}
