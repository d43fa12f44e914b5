// Whether a thing that the legend names is on a lane's board at one step. Each test is quick on any board.
import type { Lane } from '../lane.ts';
import { edgeInHand, edgesWith, type EdgeRole } from './edge-facts.ts';
import { hasNodeColours, nodeColourAt } from './node-colours.ts';
import { currentAt } from './step-facts.ts';

/** `before` is the step of the stop before. */
type Test = (lane: Lane, step: number, before: number) => boolean;

const sizeOf = ({ run }: Lane, step: number): number => run.frontier?.sizeAt(step) ?? 0;
const hasEnded: Test = (lane, step) => lane.isWhole && step === lane.lastStep;

const hasColour =
  (colour: string): Test =>
  (lane, step) =>
    hasNodeColours(lane) &&
    [...Array(lane.board.size).keys()].some((node) => nodeColourAt(lane, node, step) === colour);

/** A maze may have millions of such edges, and has one as soon as its search has begun. */
const hasEdges =
  (role: EdgeRole): Test =>
  (lane, step) =>
    lane.board.links ? edgesWith(lane, role, step).length > 0 : step > 0;

export const ON_BOARD = {
  white: hasColour('white'),
  grey: hasColour('grey'),
  black: hasColour('black'),
  waiting: (lane, step) => lane.run.kind === 'wavefront' && sizeOf(lane, step) > 0,
  active: (lane, step) => ['stack', 'walker'].includes(lane.run.kind) && sizeOf(lane, step) > 0,
  visited(lane, step) {
    const { kind, settings } = lane.run;
    const visits = lane.visitsBy(step);
    if (kind === 'edges' || settings.visitEvents) return visits > 0;
    // A node on a stack has a look of its own, and so has the current one.
    return visits > (kind === 'stack' ? sizeOf(lane, step) : 1);
  },
  current: (lane, step) => currentAt(lane, step) !== undefined,
  currentEdge: (lane, step) => lane.run.kind === 'edges' && edgeInHand(lane, step) !== undefined,
  moved: (lane, step) => {
    const visits = lane.visitsBy(step);
    if (lane.run.kind === 'edges') return visits > 0;
    return lane.run.kind === 'wavefront'
      ? visits + sizeOf(lane, step) > 1
      : visits > 1 || sizeOf(lane, step) > 1;
  },
  cheaper: (lane, step, before) => lane.improvedBetween(before, step).size > 0,
  candidateEdges: hasEdges('candidateEdges'),
  chosenEdges: hasEdges('chosenEdges'),
  rejectedEdges: hasEdges('rejectedEdges'),
  result: hasEnded,
  path: (lane, step, before) =>
    hasEnded(lane, step, before)
      ? lane.outcome.path.length > 1
      : lane.run.eventAt(step) === 'route' || (lane.layer('path')?.lengthAt(step) ?? 0) > 1,
} satisfies Record<string, Test>;

export type Thing = keyof typeof ON_BOARD;
