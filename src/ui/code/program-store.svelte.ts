import { msg } from '../../locales/code.ts';
import type { Message } from '../../locales/message.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import { holdsProgram, readProgramHash } from '../../storage/program-link.ts';
import type { ProgramRecord } from '../../storage/program-record.ts';
import type { ProgramView } from '../../storage/program-view.ts';
import type { Origin } from '../../storage/recent-record.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { RecentWork } from '../common/recent-work.ts';
import { BROWSER } from '../common/storage.ts';
import { PAGE_ADDRESS } from '../editor/address.ts';
import { EXAMPLES } from './examples.ts';
import { likelyLanguage } from './likely-language.ts';
import { PROGRAMS } from './program-format.ts';

/** A change of more characters than this was not typed. */
const LONGEST_TYPED = 12;

/** How many characters an edit removed and added, between the start and the end that it left alone. */
function sizeOfEdit(before: string, after: string): { removed: number; added: number } {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { removed: before.length - start - end, added: after.length - start - end };
}

/**
 * Decides which program is in the editor, and saves it at each edit. Whatever takes its place leaves it
 * among the recent programs. A link's program lives in the address, until an edit makes it the user's own.
 */
export class ProgramStore {
  program: ProgramRecord = $state.raw(EXAMPLES[0].program);
  /** Set while the program is that of a link. */
  link: { readonly view?: ProgramView } | undefined = $state.raw();
  /** Counts the programs that have been opened. */
  opened = $state(0);
  /** What was done without being asked, such as a change of language. */
  news: Message | undefined = $state.raw();
  readonly recent: RecentWork<ProgramRecord>;
  readonly #notices: Notices;
  readonly #address: typeof PAGE_ADDRESS;
  #isLanguageChosen = false;

  constructor(notices: Notices, host = BROWSER, address = PAGE_ADDRESS) {
    this.recent = new RecentWork(PROGRAMS, notices, { host });
    this.#notices = notices;
    this.#address = address;
  }

  /** Shows what the address asks for: on loading, and whenever its hash changes. */
  follow(): void {
    const hash = this.#address.read(false);
    if (this.opened === 0 || (this.link && hash === '')) this.#showOwn();
    if (!holdsProgram(hash)) return;
    this.#notices.attempt(() => {
      const { program, view } = readProgramHash(hash);
      this.recent.flush();
      this.#show(program, { view });
    });
  }

  /** The link stays in the browser's history, so Back returns to it. */
  backToOwn(): void {
    this.#leaveLink();
    this.#showOwn();
  }

  /** Opens an example or a file. */
  open(program: ProgramRecord, origin: Origin): void {
    this.#show(program);
    this.#replace(origin);
  }

  /** Throws an `InputError` if it cannot be read. */
  openRecent(id: string): void {
    this.#show(this.recent.open(id));
    this.#leaveLink();
  }

  edit(source: string): void {
    const { name, language, source: before } = this.program;
    const { removed, added } = sizeOfEdit(before, source);
    // Pasting over a program, or deleting most of it, begins another.
    const isAnother = removed > LONGEST_TYPED && removed > before.length / 2;
    if (isAnother || added > Math.max(LONGEST_TYPED, source.length / 2))
      this.#isLanguageChosen = false;
    const edited = { language, source, name: isAnother ? undefined : name };
    this.#change(added > LONGEST_TYPED ? this.#inLikelyLanguage(edited) : edited, isAnother);
  }

  chooseLanguage(language: ProgramLanguage): void {
    this.#isLanguageChosen = true;
    this.clearNews();
    this.#change({ ...this.program, language });
  }

  clearNews(): void {
    this.news = undefined;
  }

  /** For a program that was typed in another language than the one that is set. */
  correctLanguage(): void {
    const program = this.link ? this.program : this.#inLikelyLanguage(this.program);
    if (program !== this.program) this.#change(program);
  }

  #inLikelyLanguage(program: ProgramRecord): ProgramRecord {
    const language = likelyLanguage(program);
    if (language === program.language || this.#isLanguageChosen) return program;
    this.news = msg('programStore.switched', { language: msg(`programLanguage.${language}`) });
    return { ...program, language };
  }

  #change(program: ProgramRecord, isAnother = false): void {
    const wasLink = this.link !== undefined;
    this.program = program;
    this.#leaveLink();
    if (wasLink) this.#replace('made');
    else if (isAnother) this.recent.replace(program, program.source.trim() ? 'made' : 'starter');
    else this.recent.save(program);
  }

  #replace(origin: Origin): void {
    this.#leaveLink();
    if (this.recent.openOrigin === 'made') this.news = msg('programStore.kept');
    this.recent.replace(this.program, origin);
  }

  #showOwn(): void {
    const own = this.recent.resume();
    this.#show(own ?? EXAMPLES[0].program);
    if (!own) this.recent.replace(this.program, 'starter');
  }

  #show(program: ProgramRecord, link?: ProgramStore['link']): void {
    this.program = program;
    this.link = link;
    this.opened++;
    this.#isLanguageChosen = false;
    this.clearNews();
    this.#notices.retract();
  }

  /** Otherwise a reload would show the link in place of the work. */
  #leaveLink(): void {
    this.link = undefined;
    if (holdsProgram(this.#address.read(false))) this.#address.clear();
  }
}
