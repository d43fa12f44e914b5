// The picture on a lesson's card. It is drawn inside the server bundle, from the lesson's own runs.
import type { Lane } from '../timeline/lane.ts';
import { THEMES } from '../timeline/scene/colours.ts';
import { viewBox, type Scene } from '../timeline/scene/scene-data.ts';
import { sceneAt } from '../timeline/scene/scene.ts';
import { group, keyed, rect } from '../timeline/scene/shapes.ts';
import { outline } from '../timeline/scene/styles.ts';
import { writeSvg } from '../timeline/scene/write-svg.ts';
import type { Playback } from '../ui/player/playback.svelte.ts';
import type { Picture } from './course.ts';

/** Sizes are in pixels, a little larger than on a card. */
const ROOM = { width: 400, height: 240 };
const GRID_HEIGHT = 160;
const GAP = 14;
const BORDER = 2;
/** For the tags that stand out over a grid's edge. */
const MARGIN = 8;
/** Far enough into a search to show its shape, while it still has a frontier. */
const MID_RUN = 0.55;
/** A larger file would slow the home page, and show only specks. */
const MOST_CHARACTERS = 200_000;

/** The text of an SVG file for each theme. */
export function cardPicture(playback: Playback): Picture | undefined {
  const scenes = playback.lanes
    .slice(0, 2)
    .map((lane) => sceneAt(lane, stepOf(lane, playback), { room: ROOM }));
  // Only a grid is still clear at half the width.
  const scene = scenes[0].axes ? inRow(scenes) : scenes[0];
  const light = writeSvg(scene, THEMES.light);
  return light.length > MOST_CHARACTERS ? undefined : { light, dark: writeSvg(scene, THEMES.dark) };
}

function stepOf(lane: Lane, { lanes, quiz, stop, timeline }: Playback): number {
  // The author has chosen a step, or a later one would give away a prediction.
  if (quiz || stop > 0) return timeline.stepAt(stop, lane);
  // A comparison, groups and chosen edges say most when they are whole.
  if (lanes.length > 1 || lane.outcome.groups || lane.outcome.edges) return lane.lastStep;
  return lane.stepShownFor(Math.round(lane.lastBeat * MID_RUN));
}

/** Grids of one size side by side, each on its floor and in a border. */
function inRow(scenes: readonly Scene[]): Scene {
  const { view } = scenes[0];
  const [width, height] = [(GRID_HEIGHT * view.width) / view.height, GRID_HEIGHT];
  const boards = scenes.map(({ shapes, background }, i) => {
    const area = { x: i * (width + GAP), y: 0, width, height };
    return group(
      {},
      rect(area, outline('wall-edge', 2 * BORDER)),
      rect(area, { fill: background }),
      {
        tag: 'svg',
        attributes: { ...area, viewBox: viewBox(view), overflow: 'visible' },
        children: shapes,
      },
    );
  });
  const whole = {
    x: -MARGIN,
    y: -MARGIN,
    width: scenes.length * (width + GAP) - GAP + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  return { view: whole, shapes: keyed(boards) };
}
