// The places where a label may go without breaking the rule, best first.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import { Candidates, type Candidate, type Group } from './candidates.ts';
import type { Curve } from './curve.ts';
import { boundsOf, gapBetween, gapToPoint, type Box } from './geometry.ts';
import { edgeJudge, nodeJudge, type Shapes } from './label-rule.ts';
import type { Size } from '../scene-data.ts';
import { textBoxAt, type Anchor, type TextBox, type TextSize } from './text-box.ts';

/** The penalties for leaving a text out. */
export const HIDDEN = { name: 2000, note: 500, edge: 700 };
/** The space round a note or a cost, in ems, without which it would read as part of the next label. */
const NUMBER_MARGIN = 0.5;
/** The penalty for a name that is placed from its note, and how many places of the note are tried. */
const STAGGERED = 25;
const MOST_STAGGERED = 16;
const NOTE_ON_TOP = 10;
const FURTHER = 10;
const ON_EDGE = 35;
const HIDES_EDGE = 250;
/** How far up or down a label beside its node is, where 1 is just clear of it. */
const RISES = [0, -0.25, 0.25, -0.5, 0.5, -0.7, 0.7, -0.85, 0.85, -1, 1];
const ALONG_EDGE = [0.5, 0.44, 0.56, 0.37, 0.63, 0.3, 0.7, 0.22, 0.78, 0.14, 0.86];

export interface NodeLabel {
  readonly name?: TextBox;
  readonly note?: TextBox;
}

interface NodeTexts {
  readonly name?: TextSize;
  readonly note?: TextSize;
  readonly isNoteLate?: boolean;
}

/** Where a block of text is anchored, halfway up it. */
export interface Place extends Point {
  readonly anchor: Anchor;
  readonly penalty: number;
}

/** The places all round a point for a block of text that keeps `radius` away from it. `extra` is added to each penalty. */
export function placesAround({ x, y }: Point, radius: number, size: Size, extra = 0): Place[] {
  const clear = radius + size.height / 2;
  const places: Place[] = [];
  const add = (x: number, y: number, anchor: Anchor, penalty: number): number =>
    places.push({ x, y, anchor, penalty: penalty + extra });
  for (const rise of RISES) {
    const down = Math.max(0, Math.abs(rise) * clear - size.height / 2);
    const across = Math.sqrt(Math.max(0, radius ** 2 - down ** 2));
    const penalty = Math.abs(rise) * 8;
    add(x + across, y + rise * clear, 'start', penalty);
    add(x - across, y + rise * clear, 'end', penalty + 1);
  }
  for (const level of [y - clear, y + clear]) {
    add(x, level, 'middle', 2);
    add(x - size.width / 4, level, 'start', 6);
    add(x + size.width / 4, level, 'end', 6);
  }
  return places;
}

function marginOf({ x, y, width, height, fontSize }: TextBox): Box {
  const added = 2 * NUMBER_MARGIN * fontSize;
  return { x, y, width: width + added, height: height + added };
}

function candidateFor(label: NodeLabel, penalty: number): Candidate<NodeLabel> {
  const { name, note } = label;
  const boxes = name && note ? [name, note] : [(name ?? note)!];
  return { label, boxes, margin: note && marginOf(note), penalty };
}

/** A note goes directly below or above its name. Where that does not fit, it is left out. */
export function candidatesAround(
  node: Node,
  { name, note, isNoteLate }: NodeTexts,
  clearance: number,
  shapes: Shapes,
): Candidates<NodeLabel> {
  const centre = shapes.nodes[node];
  const width = Math.max(name?.width ?? 0, note?.width ?? 0);
  const height = (name?.height ?? 0) + (note?.height ?? 0);
  const further = height / 4;
  const reach = 2 * (clearance + further);
  const area = { x: centre.x, y: centre.y, width: 2 * width + reach, height: 2 * height + reach };
  const judge = nodeJudge(node, area, shapes);
  const around = (
    size: Size,
    extra: number,
    candidateAt: (place: Place) => Candidate<NodeLabel>,
  ): Group<NodeLabel>[] =>
    [0, 1].map((ring) => ({
      least: ring * FURTHER + extra,
      make: () =>
        placesAround(centre, clearance + ring * further, size, ring * FURTHER).map(candidateAt),
    }));
  const alone = (part: keyof NodeLabel, size: TextSize, extra = 0): Group<NodeLabel>[] =>
    around(size, extra, (place) => {
      const box = textBoxAt(place, place.anchor, size);
      const label = part === 'name' ? { name: box } : { note: box };
      return candidateFor(label, place.penalty + judge(box) + extra);
    });
  if (!name || !note)
    return new Candidates(name ? alone('name', name) : note ? alone('note', note) : []);

  const together = around({ width, height }, 0, ({ x, y, anchor, penalty }) => {
    // Above its node, a name must not stand off from it while it waits for its note.
    const down = isNoteLate && y + height / 2 < centre.y ? -1 : 1;
    const label = {
      name: textBoxAt({ x, y: y - (down * note.height) / 2 }, anchor, name),
      note: textBoxAt({ x, y: y + (down * name.height) / 2 }, anchor, note),
    };
    const order = down < 0 ? NOTE_ON_TOP : 0;
    const withName = penalty + order + judge(label.name);
    return candidateFor(label, withName < Infinity ? withName + judge(label.note) : Infinity);
  });
  // Where only the note fits beside the node, the name may reach over or under the node.
  const staggeredFrom = ({
    boxes: [{ x, y }],
    label,
    penalty,
  }: Candidate<NodeLabel>): Candidate<NodeLabel>[] => {
    const inLine = x + (Math.sign(centre.x - x) * Math.abs(name.width - note.width)) / 2;
    return (name.width > note.width ? [x, inLine] : [inLine]).flatMap((x) =>
      [-1, 1].flatMap((down) => {
        const box = textBoxAt({ x, y: y + (down * height) / 2 }, 'middle', name);
        if (gapToPoint(box, centre) < clearance) return [];
        const order = down > 0 ? NOTE_ON_TOP : 0;
        return candidateFor(
          { note: label.note, name: box },
          penalty + STAGGERED + order + judge(box),
        );
      }),
    );
  };
  const notes = new Candidates(alone('note', note));
  const staggered = (): Candidate<NodeLabel>[] =>
    Array.from({ length: MOST_STAGGERED }, (_, rank) => notes.at(rank)).flatMap((each) =>
      each ? staggeredFrom(each) : [],
    );
  return new Candidates([
    ...together,
    { least: STAGGERED, make: staggered },
    ...alone('name', name, HIDDEN.note),
  ]);
}

/** Beside an edge or on it, the nearer its middle the better. */
export function candidatesAlong(
  edge: number,
  curve: Curve,
  size: TextSize,
  gap: number,
  shapes: Shapes,
): Candidates<TextBox> {
  const isShort = gapBetween(curve.at(0), curve.at(1)) < size.width + size.height;
  const onEdge = isShort ? HIDES_EDGE : ON_EDGE;
  const reach = size.width + size.height + gap;
  const line = boundsOf(shapes.edges[edge].segments.flatMap(({ from, to }) => [from, to]));
  const area = { ...line, width: line.width + 2 * reach, height: line.height + 2 * reach };
  const judge = edgeJudge(shapes.edges[edge], area, reach, shapes);
  function candidateIn(box: TextBox, penalty: number): Candidate<TextBox> {
    return { label: box, boxes: [box], margin: marginOf(box), penalty: penalty + judge(box) };
  }
  function candidatesAt(t: number, offCentre: number): Candidate<TextBox>[] {
    const [at, way] = [curve.at(t), curve.wayAt(t)];
    const beside = [1, -1].map((side) => {
      const out = { x: way.y * side, y: -way.x * side };
      // Text is anchored at the end that faces the edge, so that a short one stays as near.
      const anchor = Math.abs(out.x) < 0.3 ? 'middle' : out.x > 0 ? 'start' : 'end';
      const slope = anchor === 'middle' ? (Math.abs(out.x) * size.width) / 2 : 0;
      const clear = gap + slope + (Math.abs(out.y) * size.height) / 2;
      const box = textBoxAt({ x: at.x + out.x * clear, y: at.y + out.y * clear }, anchor, size);
      return candidateIn(box, offCentre + Number(out.y > 0));
    });
    return [...beside, candidateIn(textBoxAt(at, 'middle', size), offCentre + onEdge)];
  }
  return new Candidates(
    ALONG_EDGE.map((t) => {
      const offCentre = Math.abs(t - 0.5) * 60;
      // Rounded, so that the two halves of the edge stay in order.
      return { least: Math.floor(offCentre), make: () => candidatesAt(t, offCentre) };
    }),
  );
}
