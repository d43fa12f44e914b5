// A search through a puzzle is too large to draw whole. This is the current board, the path to it and its neighbours.
import type { Node } from '../../../core/problem.ts';
import { t } from '../../../locales/boards.ts';
import type { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import type { Lane } from '../../lane.ts';
import { working } from '../../node-labels.ts';
import type { SceneSettings } from '../drawing.ts';
import { cross, symbolOf } from '../markers.ts';
import { wholeOf, type Attributes, type Scene, type Shape } from '../scene-data.ts';
import { group, keyed, ORIGIN, path, polyline, square, text } from '../shapes.ts';
import { BOLD, CENTRED, halo, placed, stroke } from '../styles.ts';
import { edgeLabelOn, hasOwnLayer, labelsAt, looksAt, type NodeLook } from '../step-facts.ts';
import { placesAt, ROOM, type Place } from './places.ts';
import { tilesOf } from './tiles.ts';

/** Boards are numbered as they are met, so in a quiz the numbers of those to come would tell. */
export function isNumbered(lane: Lane, node: Node, step: number, isQuiz: boolean): boolean {
  const status = lane.run.statusAt(node, step);
  if (isQuiz) return status === 'active' || status === 'visited';
  return (
    status !== 'unseen' || Boolean(lane.run.frontier?.forgets === 'round' && lane.ordinalOf(node))
  );
}

export function drawPuzzle(lane: Lane, step: number, settings: SceneSettings): Scene {
  const { pointed, ruledOut } = settings;
  const places = placesAt(lane, step);
  const lookOf = looksAt(lane, step);

  function boardAt(place: Place, index: number): Shape {
    const { node, side, role } = place;
    const look: NodeLook = role === 'goal' ? { status: 'unseen', ink: 'ink' } : lookOf(node);
    const span = (content: string, attributes: Attributes): Shape => ({
      ...text(content, attributes),
      tag: 'tspan',
    });
    const name = isNumbered(lane, node, step, Boolean(ruledOut))
      ? `#${lane.ordinalOf(node) || '?'}`
      : '';
    const note = role === 'neighbour' || role === 'current' ? noteOn(lane, node, step) : '';
    const words =
      role === 'goal'
        ? [span(t('puzzleBoard.goal'), {})]
        : [span(name, BOLD), span(`${name && note && ' '}${note}`, { dx: 3 })];
    return group(
      { class: role, transform: placed(place), 'data-place': index },
      square(ORIGIN, side, {
        rx: 6,
        fill: look.fill ?? 'card',
        ...frameOf(place, look, node === pointed),
      }),
      group(
        { transform: `scale(${side - 12}) translate(-0.5 -0.5)` },
        tilesOf(lane.board as Puzzle, node).shapes,
      ),
      {
        tag: 'text',
        attributes: { y: role === 'current' ? -side / 2 - 6 : side / 2 + 14 },
        children: keyed(words),
      },
      symbolOf(look, { x: -side / 2 - 7, y: -side / 2 + 6 }, 5),
      ruledOut?.includes(node) && cross({ x: side / 2, y: -side / 2 }, 9),
    );
  }
  const moves = places.map((place) => moveTo(place, lane, step, settings));
  const all = group({ ...CENTRED, fill: 'ink', 'font-size': 13 }, moves, places.map(boardAt));
  return { view: wholeOf(ROOM), shapes: keyed(all) };
}

function frameOf({ role }: Place, { status }: NodeLook, isPointed: boolean): Attributes {
  const dashes = status === 'waiting' ? '4 3' : undefined;
  if (isPointed) return stroke('pointed', 4, dashes);
  if (role === 'current' || role === 'path') return stroke('current', 3, dashes);
  if (role === 'goal') return stroke('goal', 3);
  return stroke(status === 'waiting' || status === 'active' ? 'curve' : 'edge', 1.5, dashes);
}

/** The line that leads to a board, with the tile that moved. */
function moveTo(
  { node, x, y, side, from, skipped }: Place,
  lane: Lane,
  step: number,
  { showsLook }: SceneSettings,
): Shape | undefined {
  if (!from) return undefined;
  const isFound = lane.run.eventAt(step) === 'found';
  const isBelow = y > from.y + from.side && !isFound;
  const start = isBelow
    ? { x: from.x, y: from.y + from.side / 2 }
    : { x: from.x + from.side / 2, y: from.y };
  const end = isBelow ? { x, y: y - side / 2 } : { x: x - side / 2, y };
  const isLit = isFound || (isBelow && showsLook && node === lane.run.neighbourAt(step));
  let label = isFound ? '…' : t('puzzleBoard.moves', { count: skipped ?? 1 });
  if (!skipped)
    label =
      edgeLabelOn(lane, from.node, node, step) ??
      String((lane.board as Puzzle).tileMoved(from.node, node));
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + (isBelow ? 7 : -5) };
  return group(
    {},
    path(
      polyline([start, end]),
      stroke(isLit ? 'current' : 'edge', isLit ? 3 : 1.5, skipped ? '4 3' : undefined),
    ),
    text(label, { ...middle, fill: 'muted', ...halo(5) }),
  );
}

function noteOn(lane: Lane, node: Node, step: number): string {
  if (hasOwnLayer(lane, 'label')) return labelsAt(lane, step)(node) ?? '';
  const priorities = lane.layer('priority');
  const score = priorities?.scoreAt(node, step);
  if (score) return working(priorities!, score);
  const { estimate } = lane.run.settings;
  if (estimate) return `h=${estimate(node)}`;
  const count = lane.run.distanceAt(node, step);
  return count === undefined ? '' : t('puzzleBoard.moves', { count });
}
