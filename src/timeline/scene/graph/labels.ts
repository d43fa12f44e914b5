// The names, notes and costs beside a graph's nodes and edges, on screen and on paper.
import type { Node } from '../../../core/problem.ts';
import type { Graph, Link } from '../../../worlds/graph/graph.ts';
import type { Attributes, Shape } from '../scene-data.ts';
import { text, type Child } from '../shapes.ts';
import { BOLD, halo } from '../styles.ts';
import { gapToLine, pointBox } from './geometry.ts';
import type { Layout } from './layout.ts';
import { textAttributes, type TextBox } from './text-box.ts';

type Styled = [text: string, style: Attributes];

export function label(name: string, box: TextBox, [content, style]: Styled): Shape {
  return text(content, {
    class: `label ${name}`,
    ...textAttributes(box),
    fill: 'ink',
    ...halo(3),
    ...style,
  });
}

export function labelsOf(
  graph: Graph,
  layout: Layout,
  tags: Shape[],
  noteOn: (node: Node) => Styled,
  wordOn: (link: Link) => Styled,
): Child[] {
  const { nodeLabels, edgeLabels } = layout;
  function edgeLabel(box: TextBox, i: number): Shape {
    const [content, style] = wordOn(graph.links[i]);
    // A line that showed between the digits could be read as a minus sign.
    const isOnEdge = gapToLine(pointBox(box), layout.shapes.edges[i].segments) < 1;
    return label('edge', box, [content, { ...(isOnEdge && halo(box.fontSize * 0.6)), ...style }]);
  }
  return [
    edgeLabels.map((box, i) => box && edgeLabel(box, i)),
    nodeLabels.flatMap(({ name, note } = {}, node) => [
      name && label('name', name, [graph.name(node), BOLD]),
      note && label('note', note, noteOn(node)),
    ]),
    tags,
  ];
}
