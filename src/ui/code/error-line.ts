// Marks the line of an error, until the text is next changed.
import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, GutterMarker } from '@codemirror/view';

const setErrorStart = StateEffect.define<number | undefined>();

const LINE = Decoration.line({ class: 'cm-errorLine' });
const NUMBER = new (class extends GutterMarker {
  override elementClass = 'cm-errorNumber';
})();

/** Holds the offset at which the marked line starts. */
export const errorLineField = StateField.define<number | undefined>({
  create: () => undefined,
  update(start, { effects, docChanged }) {
    for (const effect of effects) if (effect.is(setErrorStart)) return effect.value;
    return docChanged ? undefined : start;
  },
  provide: (field) => [
    EditorView.decorations.from(field, (at) =>
      Decoration.set(at === undefined ? [] : LINE.range(at)),
    ),
    gutterLineClass.from(field, (at) => RangeSet.of(at === undefined ? [] : NUMBER.range(at))),
  ],
});

/** An error at the end of the input can be given a line past the last. */
export function markErrorLine(view: EditorView, line: number | undefined): void {
  const { doc } = view.state;
  const start = line ? doc.line(Math.max(1, Math.min(line, doc.lines))).from : undefined;
  view.dispatch({ effects: setErrorStart.of(start) });
  if (start === undefined) return;
  // CodeMirror's `scrollIntoView` would move the page too.
  view.requestMeasure({
    read: () => view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2,
    write: (top) => view.scrollDOM.scrollTo({ top, left: 0 }),
  });
}
