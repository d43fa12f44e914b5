import { readScores, withScore, writeScores } from '../../formats/scores.ts';
import type { Best, Scores } from '../../formats/scores.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { withStorage } from '../common/storage.ts';

const KEY = 'mazewalk.scores';

/** The best unassisted wins in this browser. Scores that cannot be read are left as they are. */
export class BestScores {
  all: Scores = $state.raw({});
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  load(): void {
    try {
      this.all = this.#stored();
    } catch {
      // That is reported when there is a score to keep.
    }
  }

  /** It reads them afresh, since another tab may have added to them. */
  note(contest: string, score: Best): void {
    this.all = withScore(this.all, contest, score);
    this.#notices.attempt(() =>
      withStorage(() => {
        this.all = withScore(this.#stored(), contest, score);
        localStorage.setItem(KEY, writeScores(this.all));
      }),
    );
  }

  #stored(): Scores {
    const text = localStorage.getItem(KEY);
    return text === null ? {} : readScores(text);
  }
}
