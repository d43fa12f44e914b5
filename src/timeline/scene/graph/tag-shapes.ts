import type { Node } from '../../../core/problem.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import type { Shape } from '../scene-data.ts';
import { circle, group, rect } from '../shapes.ts';
import { BOLD, outline, stroke } from '../styles.ts';
import { label } from './labels.ts';
import type { Layout } from './layout.ts';
import { nameTags, withoutCovered, type NameTag } from './name-tags.ts';

export function tagShapes(graph: Graph, tags: readonly NameTag[]): Shape[] {
  return tags.map(({ node, dot, frame, text }) => {
    const corner = { x: frame.x - frame.width / 2, y: frame.y - frame.height / 2 };
    return group(
      { class: 'tag' },
      circle(dot, dot.radius, outline('ink', 1.2)),
      rect({ ...frame, ...corner }, { rx: 3, fill: 'card', ...stroke('ink', 1.2) }),
      label('name', text, [graph.name(node), { ...BOLD, stroke: 'none' }]),
    );
  });
}

/** The tags of the named nodes, and the layout without the labels that they cover. */
export function withTags(graph: Graph, layout: Layout, named: readonly Node[]): [Layout, Shape[]] {
  const tags = nameTags(graph, layout, named);
  return [withoutCovered(layout, tags), tagShapes(graph, tags)];
}
