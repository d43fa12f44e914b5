// How CodeMirror is set up. It completes nothing and closes no brackets, so the text is what was typed.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { t } from '../../locales/code.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import { errorLineField } from './error-line.ts';

const GRAMMARS = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

const FIRST_BLOCK = /^(?:def|class|function|for|while|if)\b.*[:{] *\n+( +|\t)\S/m;
const SEARCHED_FOR_INDENT = 20_000;
/** Any other key ends it sooner. */
const TAB_LEAVES_MS = 60_000;
/** Spaces that come with code copied from a web page or a slide, and that Python refuses. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/;

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--trail)', fontWeight: '700' },
  { tag: [tags.string, tags.regexp], color: 'var(--start)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--rough)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

/** New lines are indented as the program's first block is, since Python refuses a mixture. */
export function languageExtension(language: ProgramLanguage): Extension {
  const usual = language === 'python' ? '    ' : '  ';
  return [
    GRAMMARS[language],
    indentUnit.compute(
      ['doc'],
      ({ doc }) => FIRST_BLOCK.exec(doc.sliceString(0, SEARCHED_FOR_INDENT))?.[1] ?? usual,
    ),
  ];
}

export function editingExtension(run: () => void): Extension {
  return [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
    syntaxHighlighting(COLOURS),
    errorLineField,
    keymap.of([
      ...['Ctrl-Enter', 'Meta-Enter'].map((key) => ({ key, run: () => (run(), true) })),
      // CodeMirror's own Escape allows two seconds, and does nothing while text is selected.
      { key: 'Escape', run: (view) => (view.setTabFocusMode(TAB_LEAVES_MS), true) },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorState.phrases.of({
      'Control character': t('codeEditor.controlCharacter'),
      'Selection deleted': t('codeEditor.selectionDeleted'),
    }),
  ];
}
