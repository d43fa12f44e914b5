// A node that a sentence names, and that has no room for a label, gets a tag for that step.
// The tag touches its node, so no other can be nearer.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import { Candidates } from './candidates.ts';
import { fitsIn, gapToPoint, overlap, pointBox, type Box } from './geometry.ts';
import { placeLabels, type Choice } from './place-labels.ts';
import { placesAround } from './label-candidates.ts';
import { hasName, type Layout } from './layout.ts';
import { sizeOfName, textBoxAt, type TextBox } from './text-box.ts';

const PADDING = 2;
const SMALLEST_FONT = 11;
/** The penalties for what a tag does. */
const PENALTY = { leavesRoom: 2000, coversNamed: 500, coversLabel: 30, nearsNode: 40, hidden: 1e6 };

export interface NameTag {
  readonly node: Node;
  /** An outline round the node, which the frame joins. */
  readonly dot: Point & { readonly radius: number };
  readonly frame: Box;
  readonly text: TextBox;
}

export function nameTags(graph: Graph, layout: Layout, named: readonly Node[]): NameTag[] {
  const nodes = [...new Set(named)];
  let tagged = nodes.filter((node) => !hasName(layout, node));
  // A tag hides the labels under it, so a named node that loses its label needs a tag too.
  for (;;) {
    const choices = tagged.map((node) => choiceFor(node, graph, layout, nodes));
    const { labelOf } = placeLabels(choices);
    // Where more nodes share a place than tags fit round it, the tags overlap.
    const tags = choices.map((choice) => labelOf(choice) ?? choice.candidates.at(0)!.label);
    const covered = nodes.filter(
      (node) =>
        !tagged.includes(node) &&
        nameBoxes(layout, node).some((box) => tags.some(({ frame }) => overlap(frame, box))),
    );
    if (covered.length === 0) return tags;
    tagged = [...tagged, ...covered];
  }
}

/** The layout without the labels that these tags would partly hide. */
export function withoutCovered(layout: Layout, tags: readonly NameTag[]): Layout {
  if (tags.length === 0) return layout;
  const ifClear = (box?: TextBox): TextBox | undefined =>
    box && tags.some(({ frame }) => overlap(frame, box)) ? undefined : box;
  return {
    ...layout,
    nodeLabels: layout.nodeLabels.map((label, node) => ({
      name: tags.some((tag) => tag.node === node) ? undefined : ifClear(label?.name),
      note: ifClear(label?.note),
    })),
    edgeLabels: layout.edgeLabels.map(ifClear),
  };
}

function nameBoxes({ isCompact, centres, radius, nodeLabels }: Layout, node: Node): Box[] {
  if (isCompact) return [{ ...centres[node], width: radius, height: radius }];
  return [nodeLabels[node]?.name ?? []].flat();
}

function choiceFor(node: Node, graph: Graph, layout: Layout, named: Node[]): Choice<NameTag> {
  const { room, nodes } = layout.shapes;
  const { x, y, inner } = nodes[node];
  const name = sizeOfName(graph.name(node), Math.max(layout.fontSize, SMALLEST_FONT));
  const size = { ...name, width: name.width + 2 * PADDING, height: name.height + PADDING };
  const around = { ...size, x, y };
  const others = nodes.filter(
    (other, i) => i !== node && gapToPoint(around, other) < size.width + size.height,
  );
  const labels = [...layout.nodeLabels.keys()].flatMap((other) => nameBoxes(layout, other));
  const wanted = named.flatMap((other) =>
    other === node ? [] : [pointBox(nodes[other]), ...nameBoxes(layout, other)],
  );
  const candidates = placesAround({ x, y }, inner, size).map((place) => {
    const frame = textBoxAt(place, place.anchor, size);
    const covers = (boxes: Box[]): number => boxes.filter((box) => overlap(frame, box)).length;
    const near = others.filter((other) => gapToPoint(frame, other) < other.outer + 4);
    return {
      label: { node, dot: { x, y, radius: inner }, frame, text: textBoxAt(frame, 'middle', name) },
      boxes: [frame],
      penalty:
        place.penalty +
        PENALTY.leavesRoom * Number(!fitsIn(room, frame)) +
        PENALTY.coversNamed * covers(wanted) +
        PENALTY.coversLabel * covers(labels) +
        PENALTY.nearsNode * Math.min(near.length, 10),
    };
  });
  return {
    candidates: new Candidates([{ least: 0, make: () => candidates }]),
    hidden: PENALTY.hidden,
  };
}
