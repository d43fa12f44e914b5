import { msg } from '../../locales/checks.ts';
import type { Message } from '../../locales/message.ts';
import type { Execution } from '../../programs/execution.ts';
import type { Time } from '../../programs/heap-object.ts';
import type { Hints } from '../../programs/recognise/recognition.ts';

export interface Pass {
  readonly passed: true;
  /** How many boards it passed. */
  readonly boards: number;
  /** A sentence that says so. */
  readonly text: Message;
}

export interface Failure {
  readonly passed: false;
  /** The sandbox was stopped, so this says nothing of the program. */
  readonly isStopped: boolean;
  /** What is wrong, in whole sentences. */
  readonly reason: readonly Message[];
  /** Only where the trace shows it. `text` is whole sentences: its name, and how to fix it. */
  readonly mistake?: { readonly id: string; readonly text: readonly Message[] };
  /** The smallest board that was found to fail in this way, as the function's arguments by name. */
  readonly board: Readonly<Record<string, unknown>>;
  /**
   * Code in the program's language, with a line for each call. Only the last was traced.
   * Undefined if the program failed before any call, as with a syntax error.
   */
  readonly call?: string;
  /** Code. Undefined if the call did not return. */
  readonly returned?: string;
  /** Code: one right answer. Undefined if the answer was right, or there was no call. */
  readonly wanted?: string;
  readonly execution: Execution;
  readonly hints: Hints;
  /** When it goes wrong. */
  readonly time: Time;
}

export type Verdict = Pass | Failure;

/** `unseen` is the algorithm that was asked for, if only the answers could be checked. */
export function passOf(boards: number, unseen?: string): Pass {
  const text = unseen
    ? msg('check.answersOnly', { count: boards, search: unseen })
    : msg('check.passed', { count: boards });
  return { passed: true, boards, text };
}
