import { getContext, setContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { MarkedTask } from '../../assessment/marks/task.ts';
import { atLine, InputError } from '../../core/input-error.ts';
import { anyOf } from '../../core/words.ts';
import type { Answers } from '../../storage/answers.ts';
import { workName, type Mark, type TaskOutline } from '../../storage/progress.ts';
import type { Playback } from '../player/playback.svelte.ts';
import { placeInRange } from '../../timeline/step-range.ts';
import type { Hydration } from './hydration.svelte.ts';
import { progress } from './progress.svelte.ts';
import { student } from './student.svelte.ts';

const KEY = Symbol('lesson');

/** A phrase in the prose that moves a player. */
export interface StepLink {
  readonly player: string;
  readonly target: string;
  readonly line: number | undefined;
}

/** A player as its lesson knows it. */
interface Listed {
  readonly hydration: Pick<Hydration, 'isDone' | 'finish'>;
  playback(): Playback;
}

/** Something that the reader must do to finish a lesson. */
export interface Task extends MarkedTask, TaskOutline {
  /** Its lesson's name in progress. In an assignment, this and `workId` go by the student's id. */
  readonly workName: string;
  /** Its own name in a storage key. */
  readonly workId: string;
  /** It is in an assignment, and the student has not said who they are. */
  readonly isLocked: boolean;
  /** False on a page of the menu, which is neither handed in nor reported to a platform. */
  readonly isScored: boolean;
  readonly isDone: boolean;
  readonly mark: Mark | undefined;
  /** Work that has no mark yet, which storage may have refused. */
  draft?: () => Answers | undefined;
  /** The mark as it is stored at this moment, for deciding what to record. */
  readMark(): Mark | undefined;
  finish(): void;
  record(answers: Answers, score: number): void;
}

/** Lets the players of one page and the phrases that point to them find each other. */
export class LessonContext {
  readonly links: StepLink[] = [];
  readonly tasks: Task[] = [];
  /** Every player, in the order of the page. The build draws one on the lesson's card. */
  readonly shown: (() => Playback)[] = [];
  /** Each player's, in the same order. */
  readonly checksums: string[] = [];
  /** In a translation, the checksum that a player has in the original, by its own. */
  readonly storedAs: Readonly<Record<string, string>>;
  readonly #players = new SvelteMap<string, Listed>();
  #slug = '';
  #isAssignment = false;
  #isInMenu = false;

  constructor(storedAs: LessonContext['storedAs'] = {}) {
    this.storedAs = storedAs;
  }

  static current(): LessonContext | undefined {
    return getContext(KEY);
  }

  provide(slug: string, isAssignment = false, isInMenu = false): void {
    if (isAssignment && isInMenu) throw new InputError('a menu page cannot be an assignment.');
    this.#isInMenu = isInMenu;
    this.#slug = slug;
    this.#isAssignment = isAssignment;
    setContext(KEY, this);
  }

  get isAssignment(): boolean {
    return this.#isAssignment;
  }

  /** Only an assignment has one, and only once the student has given it. */
  get studentId(): string | undefined {
    return this.#isAssignment ? student.id : undefined;
  }

  get workName(): string {
    return workName(this.#slug, this.studentId);
  }

  /** Called as a component is set up. `id` is the player's, the check's or the exercise's own. */
  task(id: string, given: Omit<MarkedTask, 'anchor'> & Pick<Task, 'base'>): Task {
    const { kind } = given.definition;
    const name = (): string => this.workName;
    const studentId = (): string | undefined => this.studentId;
    const isLocked = (): boolean => this.#isAssignment && !this.studentId;
    const isPlayer = kind === 'prediction' || kind === 'challenge';
    const anchor = isPlayer ? elementIdOf(id) : `${kind}-${id}`;
    if (!isPlayer && this.tasks.some((each) => each.anchor === anchor))
      throw new InputError(
        `an earlier ${kind} has the same id${kind === 'check' ? ' or the same text' : ''}.`,
      );
    const task: Task = {
      ...given,
      kind,
      anchor,
      isScored: !this.#isInMenu,
      get workName(): string {
        return name();
      },
      get workId(): string {
        return workName(id, studentId());
      },
      get isLocked(): boolean {
        return isLocked();
      },
      get isDone(): boolean {
        return !isLocked() && progress.has(name(), anchor);
      },
      get mark(): Mark | undefined {
        return isLocked() ? undefined : progress.markOf(name(), task);
      },
      readMark: () =>
        untrack(() => {
          progress.load();
          return task.mark;
        }),
      finish() {
        if (!isLocked()) progress.finish(name(), anchor);
      },
      record(answers, score) {
        const base = 'base' in answers ? undefined : given.base;
        if (!isLocked()) progress.record(name(), anchor, { score, max: given.max, answers, base });
      },
    };
    this.tasks.push(task);
    return task;
  }

  /** Returns the function that takes the player out again. */
  add(id: string, player: Listed): () => void {
    if (this.#players.has(id)) throw new InputError(`two players have the id "${id}".`);
    this.#players.set(id, player);
    return () => this.#players.delete(id);
  }

  /** In a browser, a player that is not hydrated yet is not found, since it has recorded nothing. */
  findPlayer(id: string): Playback | undefined {
    const player = this.#players.get(id);
    return typeof window === 'undefined' || player?.hydration.isDone
      ? player?.playback()
      : undefined;
  }

  /** Records and hydrates the player at once, if that is still to do. */
  player(id: string): Playback {
    const player = this.#players.get(id);
    player?.hydration.finish();
    if (player) return player.playback();
    const ids = [...this.#players.keys()];
    const advice = ids.length > 0 ? `Use ${anyOf(ids)}.` : `Add id=${id} to its fence.`;
    throw new InputError(`no player has the id "${id}". ${advice}`);
  }

  /** Run once the whole page has rendered, since a phrase may come before its player. */
  checkLinks(links: readonly StepLink[] = this.links): void {
    for (const { player, target, line } of links) {
      atLine(line, () => {
        const { authored, range } = this.player(player);
        placeInRange(target, authored.lanes, range);
      });
    }
  }
}

export const elementIdOf = (playerId: string): string => `player-${playerId}`;
