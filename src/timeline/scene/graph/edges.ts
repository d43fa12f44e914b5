// A graph's edges, as one path for each way of drawing them.
import type { Node } from '../../../core/problem.ts';
import type { Graph, Link } from '../../../worlds/graph/graph.ts';
import type { Lane } from '../../lane.ts';
import { cached } from '../cached.ts';
import type { Paint } from '../colours.ts';
import type { SceneSettings } from '../drawing.ts';
import { marksPath } from '../markers.ts';
import type { Shape } from '../scene-data.ts';
import { group, line, path, type Child } from '../shapes.ts';
import { outline } from '../styles.ts';
import { marksOn, outcomeEdgesAt, pathAt, pointedPathAt } from '../step-facts.ts';
import type { Layout } from './layout.ts';

/** For the categories of an edge label, in their order. */
const DASHES = ['9 5', '10 4 2 4', '2.5 4'];

export function edgesAt(
  lane: Lane,
  step: number,
  layout: Layout,
  settings: SceneSettings,
): Child[] {
  const { improved = [], showsLook, selected } = settings;
  const { curves, radius, fontSize } = layout;
  const graph = lane.board as Graph;
  const state = lane.stateAt(step);
  const thin = Math.min(radius / 3, Math.max(1.4, fontSize / 11));

  function linkBetween(from: Node | undefined, to: Node): Link[] {
    if (from === undefined) return [];
    // A wave from the goal follows edges against their arrows.
    const isBackward = lane.isInBackwardWave(from, step) && state.event !== 'found';
    const link = (isBackward ? undefined : graph.link(from, to)) ?? graph.link(to, from);
    return link ? [link] : [];
  }
  const along = (nodes: readonly Node[]): Link[] =>
    nodes.flatMap((node, i) => linkBetween(nodes[i - 1], node));
  const into = (nodes: Iterable<Node>): Link[] =>
    [...nodes].flatMap((node) => linkBetween(state.parent(node), node));
  const having = (status: string): Link[] =>
    into(graph.nodes.filter((node) => state.status(node) === status));
  const lines = (links: readonly Link[]): string =>
    links.map((link) => curves.get(link)?.path).join('');
  function drawn(
    name: string,
    links: readonly Link[],
    paint: Paint,
    width: number,
    dashes?: string,
  ): Shape {
    const heads = links.map((link) =>
      link.isOneWay ? curves.get(link)?.arrowhead(thin * (5.5 + width)) : '',
    );
    return group(
      { class: name, 'data-edges': name },
      path(lines(links), { class: 'line', ...outline(paint, thin * width, dashes) }),
      path(heads.join(''), { fill: paint }),
    );
  }

  const waiting = having('waiting');
  const byCategory = lane
    .layersWith('edgeLabel')
    .flatMap(({ categories = {}, data }) =>
      Object.keys(categories).map((name) =>
        graph.links.filter(({ from, to }) => String(data.at(from, to, step)) === name),
      ),
    );
  const { node, neighbour, event } = state;
  const isLooking =
    showsLook &&
    neighbour !== undefined &&
    event !== 'improve' &&
    (event !== 'pop' || neighbour !== node);
  const pointed = along(pointedPathAt(lane, step, settings));
  const chosen = outcomeEdgesAt(lane, step).flatMap((ends) => linkBetween(...ends));
  const marks = (lane.layer('marks') ? [...curves] : []).map(([{ from, to }, curve]) =>
    marksPath(
      marksOn(lane, from, to, step),
      curve.at(0.5),
      curve.wayAt(0.5),
      Math.max(8, fontSize),
    ),
  );
  return [
    cached(layout, 'edges', [], () => drawn('plain', graph.links, 'edge', 1)),
    // A plain edge must not show between the dashes over it.
    path(lines([...waiting, ...byCategory.flat()]), {
      class: 'line gap',
      ...outline('card', thin + 1),
    }),
    drawn('pointed', selected?.link ? [...pointed, selected.link] : pointed, 'pointed', 5),
    drawn('visited', having('visited'), 'trail', 2),
    drawn('waiting', waiting, 'curve', 1.8, '7 4'),
    drawn('active', having('active'), 'curve', 2.4),
    byCategory.map((links, i) => drawn('category', links, 'ink', 1.3, DASHES[i % DASHES.length])),
    drawn('improved', into(improved), 'cheaper', 3),
    drawn('route', along(pathAt(lane, step)), 'current', 3),
    drawn('outcome', chosen, 'current', 3),
    drawn('look', isLooking ? linkBetween(node, neighbour) : [], 'current', 2.4),
    line(marks.join(''), 'trail', thin * 1.4, 'marks'),
  ];
}
