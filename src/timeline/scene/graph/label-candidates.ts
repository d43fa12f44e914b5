// The places where a label may go without breaking the rule, best first.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Curve } from './curve.ts';
import { boxAround, gapBetween, gapToPoint, type Box } from './geometry.ts';
import type { Candidate } from './place-labels.ts';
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

function inOrder<Label>(candidates: Candidate<Label>[]): Candidate<Label>[] {
  return candidates
    .filter(({ penalty }) => penalty < Infinity)
    .sort((a, b) => a.penalty - b.penalty);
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
): Candidate<NodeLabel>[] {
  const centre = shapes.nodes[node];
  const width = Math.max(name?.width ?? 0, note?.width ?? 0);
  const height = (name?.height ?? 0) + (note?.height ?? 0);
  const further = height / 4;
  const reach = 2 * (clearance + further);
  const area = { x: centre.x, y: centre.y, width: 2 * width + reach, height: 2 * height + reach };
  const judge = nodeJudge(node, area, shapes);
  const places = (size: Size): Place[] => [
    ...placesAround(centre, clearance, size),
    ...placesAround(centre, clearance + further, size, FURTHER),
  ];
  const alone = (part: keyof NodeLabel, size: TextSize): Candidate<NodeLabel>[] =>
    inOrder(
      places(size).map((place) => {
        const box = textBoxAt(place, place.anchor, size);
        return candidateFor(
          part === 'name' ? { name: box } : { note: box },
          place.penalty + judge(box),
        );
      }),
    );
  if (!name || !note) return name ? alone('name', name) : note ? alone('note', note) : [];

  const together = places({ width, height }).map(({ x, y, anchor, penalty }) => {
    // Above its node, a name must not stand off from it while it waits for its note.
    const down = isNoteLate && y + height / 2 < centre.y ? -1 : 1;
    const label = {
      name: textBoxAt({ x, y: y - (down * note.height) / 2 }, anchor, name),
      note: textBoxAt({ x, y: y + (down * name.height) / 2 }, anchor, note),
    };
    const order = down < 0 ? NOTE_ON_TOP : 0;
    return candidateFor(label, penalty + order + judge(label.name) + judge(label.note));
  });
  // Where only the note fits beside the node, the name may reach over or under the node.
  const bestNotes = alone('note', note).slice(0, MOST_STAGGERED);
  const staggered = bestNotes.flatMap(({ boxes: [{ x, y }], label, penalty }) => {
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
  });
  const withoutNote = alone('name', name).map(({ label, penalty }) =>
    candidateFor(label, penalty + HIDDEN.note),
  );
  return inOrder([...together, ...staggered, ...withoutNote]);
}

/** Beside an edge or on it, the nearer its middle the better. */
export function candidatesAlong(
  edge: number,
  curve: Curve,
  size: TextSize,
  gap: number,
  shapes: Shapes,
): Candidate<TextBox>[] {
  const isShort = gapBetween(curve.at(0), curve.at(1)) < size.width + size.height;
  const onEdge = isShort ? HIDES_EDGE : ON_EDGE;
  const places = ALONG_EDGE.flatMap((t) => {
    const [at, way] = [curve.at(t), curve.wayAt(t)];
    const offCentre = Math.abs(t - 0.5) * 60;
    const beside = [1, -1].map((side) => {
      const out = { x: way.y * side, y: -way.x * side };
      // Text is anchored at the end that faces the edge, so that a short one stays as near.
      const anchor = Math.abs(out.x) < 0.3 ? 'middle' : out.x > 0 ? 'start' : 'end';
      const slope = anchor === 'middle' ? (Math.abs(out.x) * size.width) / 2 : 0;
      const clear = gap + slope + (Math.abs(out.y) * size.height) / 2;
      const box = textBoxAt({ x: at.x + out.x * clear, y: at.y + out.y * clear }, anchor, size);
      return { box, penalty: offCentre + Number(out.y > 0) };
    });
    return [...beside, { box: textBoxAt(at, 'middle', size), penalty: offCentre + onEdge }];
  });
  const area = boxAround(places.map(({ box }) => box));
  const judge = edgeJudge(shapes.edges[edge], area, size.width + size.height + gap, shapes);
  return inOrder(
    places.map(({ box, penalty }) => ({
      label: box,
      boxes: [box],
      margin: marginOf(box),
      penalty: penalty + judge(box),
    })),
  );
}
