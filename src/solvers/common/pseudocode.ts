import catalogue from '../../locales/en/solvers.json' with { type: 'json' };
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';

type Id = keyof typeof catalogue;

/** The catalogue's lines that begin `ID.code.`, in order, each under the rest of its id. */
export function codeOf(id: string): Record<string, Message> {
  const prefix = `${id}.code.`;
  const ids = (Object.keys(catalogue) as Id[]).filter((each) => each.startsWith(prefix));
  return Object.fromEntries(ids.map((each) => [each.slice(prefix.length), msg(each)]));
}
